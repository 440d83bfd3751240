import { createHash, randomBytes } from 'node:crypto'
import type { Secrets } from '../engine/index'

export const secrets: Secrets = {
  create: () => randomBytes(24).toString('base64url'),
  hash: (secret) => createHash('sha256').update(secret).digest('base64url'),
}
