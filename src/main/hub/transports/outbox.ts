import type { Writable } from 'node:stream'
import { UNSENT_BYTES } from '../limits'

/** The most that is written at once. It is no less than any stream's high-water mark. */
export const PIECE = 64 * 1024
/** Sweeps that a client may go without reading, while more is waiting for it. */
const STALLS = 12

/** Writes as fast as a client reads. One that falls too far behind, or stops, is cut off. */
export interface Outbox {
  send(text: string): void
  /** Changes how far behind the client may fall. */
  allowUnsent(bytes: number): void
  /** Sends nothing new, and calls `close` once what is waiting has been written. */
  end(close: () => void): void
  /** The client has shown that it is reading. */
  noteProgress(): void
  sweep(): void
}

/** `write` puts a message on `stream`, whole or as several pieces of which the last says so. */
export function createOutbox(
  stream: Writable,
  write: (piece: string | Buffer, last: boolean) => void,
): Outbox {
  const queue: (string | Buffer)[] = []
  let unsent = 0
  let limit = UNSENT_BYTES
  let stalls = 0
  let ended = false
  let close: (() => void) | null = null

  function flush(): void {
    while (stream.writableLength < PIECE && !stream.destroyed) {
      const next = queue.shift()
      if (next === undefined) break
      const long = typeof next !== 'string' && next.length > PIECE
      if (long) queue.unshift(next.subarray(PIECE))
      const piece = long ? next.subarray(0, PIECE) : next
      unsent -= piece.length
      write(piece, !long)
    }
    if (queue.length > 0) return
    close?.()
    close = null
  }

  function noteProgress(): void {
    stalls = 0
  }

  stream.on('drain', noteProgress).on('drain', flush)
  return {
    send(text) {
      if (ended || stream.destroyed) return
      if (unsent > limit) return void stream.destroy()
      const message = text.length > PIECE ? Buffer.from(text) : text
      queue.push(message)
      unsent += message.length
      flush()
    },
    allowUnsent: (bytes) => void (limit = bytes),
    end(then) {
      if (ended) return
      ended = true
      close = then
      flush()
    },
    noteProgress,
    sweep() {
      if (queue.length > 0 && ++stalls > STALLS) stream.destroy()
    },
  }
}
