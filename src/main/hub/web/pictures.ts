// Taking in, keeping and serving the pictures that staff supply.

import type { IncomingMessage, ServerResponse } from 'node:http'
import { TLSSocket } from 'node:tls'
import { imageDimensionsFromData } from 'image-dimensions'
import { LIMITS } from '#shared/limits'
import type { Clock } from '../../engine/index'
import { PICTURE_TIME } from '../limits'
import { readBody, respond } from './http'

/** TLS encrypts all that it is given into a copy, so each reader is given only this much at a time. */
const SLICE = 16 * 1024

/** A value with a file of its own. `set` says whether it reached the disk. */
export interface Kept<T> {
  readonly value: T | null
  set(value: T | null): boolean
}

export interface Picture {
  /** The one copy that every reader shares. */
  readonly bytes: Buffer
  readonly type: string
}

/** By content, never by name, and only if the picture has its proper end. */
function imageType(bytes: Buffer): string | null {
  const head = bytes.toString('latin1', 0, 12)
  if (head.startsWith('\x89PNG\r\n\x1a\n')) return bytes.includes('IEND') ? 'image/png' : null
  if (head.startsWith('\xff\xd8\xff'))
    return bytes.includes('\xff\xd9', 'latin1') ? 'image/jpeg' : null
  const webp = head.startsWith('RIFF') && head.endsWith('WEBP') && head.length === 12
  return webp && bytes.readUInt32LE(4) + 8 <= bytes.length ? 'image/webp' : null
}

function objection(bytes: Buffer | null, noun: string): [status: number, text: string] | null {
  if (!bytes) return [413, `The ${noun} must be 5 MB or smaller.`]
  if (!imageType(bytes)) return [415, `The ${noun} must be a whole PNG, JPEG or WebP picture.`]
  const { width = 0, height = 0 } = imageDimensionsFromData(bytes) ?? {}
  const most = LIMITS.pictureSide.toLocaleString('en')
  return Math.max(width, height) > LIMITS.pictureSide
    ? [413, `The ${noun} must be at most ${most} pixels wide and ${most} high.`]
    : null
}

/** Whether a picture that came some other way would have been taken in. */
export function isAcceptable(base64: string): boolean {
  const bytes = Buffer.from(base64, 'base64')
  return bytes.length <= LIMITS.pictureBytes && !objection(bytes, 'picture')
}

/** Returns the picture in base 64, or else refuses it and returns null. */
export async function receivePicture(
  request: IncomingMessage,
  response: ServerResponse,
  noun: string,
): Promise<string | null> {
  const bytes = await readBody(request, LIMITS.pictureBytes)
  const fault = objection(bytes, noun)
  if (fault) respond(response, ...fault)
  return fault || !bytes ? null : bytes.toString('base64')
}

export function pictureOf(base64: string | undefined): Picture | null {
  const bytes = Buffer.from(base64 ?? '', 'base64')
  const type = imageType(bytes)
  return type ? { bytes, type } : null
}

function sendInSlices(response: ServerResponse, bytes: Buffer): void {
  let sent = 0
  function sendMore(): void {
    while (sent < bytes.length) if (!response.write(bytes.subarray(sent, (sent += SLICE)))) return
    response.end()
  }
  response.on('drain', sendMore)
  sendMore()
}

/** It is cached for good, so its path must change with it. */
export function sendPicture(
  response: ServerResponse,
  { bytes, type }: Picture,
  clock: Clock,
): void {
  response.writeHead(200, {
    'content-type': type,
    'content-length': bytes.length,
    'cache-control': 'max-age=31536000',
  })
  const cancelTimeLimit = clock.after(PICTURE_TIME, () => response.destroy())
  response.on('close', cancelTimeLimit)
  if (response.socket instanceof TLSSocket) sendInSlices(response, bytes)
  else response.end(bytes)
}
