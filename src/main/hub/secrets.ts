import { createHash, randomBytes, timingSafeEqual } from 'node:crypto'

/** For a token or a ticket. Only the hash is kept. */
export function newSecret(): { secret: string; hash: string } {
  const secret = randomBytes(24).toString('base64url')
  return { secret, hash: hashOf(secret) }
}

export function hashOf(secret: string): string {
  return createHash('sha256').update(secret).digest('base64url')
}

export function sameSecret(given: string, real: string): boolean {
  return timingSafeEqual(Buffer.from(hashOf(given)), Buffer.from(hashOf(real)))
}
