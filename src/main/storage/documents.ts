import { createPrivateKey, X509Certificate } from 'node:crypto'
import * as v from 'valibot'
import { GAME_IDS, type Lineup } from '#shared/games/index'
import { resolveLineup } from '#shared/games/lineup'
import { isRefusal } from '#shared/refusals'
import { Preferences } from '#shared/settings'
import { DEFAULT_LINEUP, DEFAULT_PREFERENCES, type Settings } from '../engine/index'
import { FORMAT, formatOf, type Folder } from './folder'

/** A JSON file that is replaced whole. */
export interface Document<T> {
  readonly name: string
  readonly schema: v.GenericSchema<unknown, T>
}

export function parseJson(bytes: Buffer): unknown {
  // Notepad puts a byte order mark on a file that was edited by hand; the decoder drops it.
  const encoding = bytes[0] === 0xff ? 'utf-16le' : 'utf-8'
  return JSON.parse(new TextDecoder(encoding, { fatal: true }).decode(bytes))
}

/** These schemas read every format so far. */
export function readDocument<T>(folder: Folder, { name, schema }: Document<T>): T | null {
  return folder.read(name, (bytes) => {
    const json = parseJson(bytes)
    formatOf(folder.pathOf(name), json)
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

/** One that is missing takes its default, so that the room code on the posters is not lost for it. */
const StoredPreferences = v.pipe(
  v.optional(v.looseObject({}), {}),
  v.transform((stored) => ({ ...DEFAULT_PREFERENCES, ...stored })),
  Preferences,
)

export const SETTINGS: Document<Settings> = {
  name: 'settings.json',
  schema: v.object({
    preferences: StoredPreferences,
    code: v.pipe(v.string(), v.regex(/^[A-Z]{4}$/)),
    hostKey: v.pipe(v.string(), v.minLength(16)),
    port: v.nullish(v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(65535)), null),
    lineup: v.optional(StoredLineup, { ...DEFAULT_LINEUP, rules: {} }),
    setAside: v.optional(v.array(StoredLineup), []),
    savedRules: v.optional(
      v.array(v.intersect([StoredLineup, v.object({ name: v.string() })])),
      [],
    ),
    allowedNames: v.optional(v.array(v.string()), []),
    dismissed: v.optional(v.array(v.string()), []),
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
