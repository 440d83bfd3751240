import { createPrivateKey, X509Certificate } from 'node:crypto'
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js'
import * as v from 'valibot'
import { LIMITS } from '#shared/limits'
import { DEFAULT_SETTINGS, SCHEMAS, type Model } from '../engine/index'
import { FORMAT, formatOf, type Folder } from './folder'

/** It is replaced whole. */
export interface JsonFile<T> {
  readonly name: string
  readonly schema: v.GenericSchema<unknown, T>
}

/** A file edited on Windows may be UTF-16. A byte that is not text is damage. */
export function parseJson(bytes: Buffer): unknown {
  const decoder = new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8', { fatal: true })
  return JSON.parse(decoder.decode(bytes))
}

/** These schemas read every format so far. */
export function readDocument<T>(folder: Folder, { name, schema }: JsonFile<T>): T | null {
  return folder.read(name, (bytes) => {
    const json = parseJson(bytes)
    formatOf(folder.pathOf(name), json)
    return { value: v.parse(schema, json), damaged: false }
  })
}

export function writeDocument<T>(folder: Folder, { name }: JsonFile<T>, value: T): void {
  folder.replace(name, `${JSON.stringify({ format: FORMAT, ...value }, null, 2)}\n`)
}

/** What is missing takes its default, so that the room code on the posters is not lost for it. */
export const SETTINGS: JsonFile<Model['settings']> = {
  name: 'settings.json',
  schema: v.pipe(
    v.looseObject({ preferences: v.optional(v.looseObject({})) }),
    v.transform((stored): unknown => ({
      ...DEFAULT_SETTINGS,
      ...stored,
      preferences: { ...DEFAULT_SETTINGS.preferences, ...stored.preferences },
    })),
    SCHEMAS.settings,
  ),
}

export const CERTIFICATE: JsonFile<{ readonly cert: string; readonly key: string }> = {
  name: 'certificate.json',
  schema: v.pipe(
    v.object({ cert: v.string(), key: v.string() }),
    v.check(({ cert, key }) => new X509Certificate(cert).checkPrivateKey(createPrivateKey(key))),
  ),
}

export const LOGO: JsonFile<{ readonly base64: string }> = {
  name: 'logo.json',
  schema: v.object({ base64: v.string() }),
}

export type StoredSlide = { readonly order: number } & (
  { readonly text: string } | { readonly base64: string }
)

/** A file for each, so that adding one never rewrites the other pictures. */
export const SLIDES = Array.from({ length: LIMITS.slides }, (_, index): JsonFile<StoredSlide> => ({
  name: `slide-${index + 1}.json`,
  schema: v.union([
    v.object({ order: v.number(), text: v.string() }),
    v.object({ order: v.number(), base64: v.string() }),
  ]),
}))
