import { request } from './web'

const DOT = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==',
  'base64',
)

/** A PNG whose header states this size, padded to this many bytes. */
export function png({ width = 1, height = 1, bytes = DOT.length } = {}) {
  const file = Buffer.concat([DOT], bytes)
  file.writeUInt32BE(width, 16)
  file.writeUInt32BE(height, 20)
  return file
}

export function putLogo(hub, body, key = hub.hostKey, method = 'PUT') {
  const headers = { authorization: `Bearer ${key}`, connection: 'keep-alive' }
  return request(hub, '/logo', { method, body, headers })
}
