import { createPrivateKey, X509Certificate } from 'node:crypto'
import * as v from 'valibot'
import { GAME_IDS, type Lineup } from '#shared/games/index'
import { resolveLineup } from '#shared/games/lineup'
import { isRefusal } from '#shared/refusals'
import { Preferences } from '#shared/settings'
import type { League, Settings } from '../engine/index'
import { checkFormat, FORMAT, type Folder } from './folder'

/** A JSON file that is replaced whole. */
export interface Document<T> {
  readonly name: string
  readonly schema: v.GenericSchema<unknown, T>
}

export function readDocument<T>(folder: Folder, { name, schema }: Document<T>): T | null {
  return folder.read(name, (bytes) => {
    // Notepad puts a byte order mark on a file that was edited by hand; the decoder drops it.
    const encoding = bytes[0] === 0xff ? 'utf-16le' : 'utf-8'
    const json: unknown = JSON.parse(new TextDecoder(encoding, { fatal: true }).decode(bytes))
    if (!checkFormat(folder.pathOf(name), json)) return { value: null, damaged: true }
    return { value: v.parse(schema, json), damaged: false }
  })
}

export function writeDocument<T>(folder: Folder, { name }: Document<T>, value: T): void {
  folder.replace(name, `${JSON.stringify({ format: FORMAT, ...value }, null, 2)}\n`)
}

const StoredLineup = v.pipe(
  v.object({ game: v.picklist(GAME_IDS), rules: v.record(v.string(), v.unknown()) }),
  v.transform((stored) => resolveLineup(stored)),
  v.check((lineup) => !isRefusal(lineup)),
  v.transform((lineup) => lineup as Lineup),
)

export const SETTINGS: Document<Settings> = {
  name: 'settings.json',
  schema: v.object({
    preferences: Preferences,
    code: v.pipe(v.string(), v.regex(/^[A-Z]{4}$/)),
    hostKey: v.pipe(v.string(), v.minLength(16)),
    port: v.nullable(v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(65535))),
    lineup: StoredLineup,
    setAside: v.optional(v.array(StoredLineup), []),
    savedRules: v.array(v.intersect([StoredLineup, v.object({ name: v.string() })])),
  }),
}

const [id, name, number, words] = [v.string(), v.string(), v.number(), v.array(v.string())]

export const LEAGUE: Document<League> = {
  name: 'league.json',
  schema: v.object({
    seasons: v.pipe(v.array(v.object({ id, name, startedAt: number })), v.nonEmpty()),
    people: v.array(v.object({ id, name, readings: words, phones: words })),
    nights: v.array(
      v.object({
        id,
        season: id,
        startedAt: number,
        games: number,
        results: v.array(
          v.object({ player: id, person: id, place: number, games: number, wins: number }),
        ),
        erased: words,
      }),
    ),
  }),
}

interface KeyPair {
  readonly cert: string
  readonly key: string
}

export const CERTIFICATE: Document<KeyPair> = {
  name: 'certificate.json',
  schema: v.pipe(
    v.object({ cert: v.string(), key: v.string() }),
    v.check(({ cert, key }) => new X509Certificate(cert).checkPrivateKey(createPrivateKey(key))),
  ),
}

export const LOGO: Document<{ readonly base64: string }> = {
  name: 'logo.json',
  schema: v.object({ base64: v.string() }),
}
