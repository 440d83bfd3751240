import { request } from './web'

/** GET makes a backup, POST checks one, and PUT restores it. */
export async function backupRequest(hub, method = 'GET', body?, key = hub.hostKey) {
  const headers = { authorization: `Bearer ${key}`, connection: 'keep-alive' }
  const reply = await request(hub, '/backup', { method, body, headers })
  return { ...reply, json: JSON.parse(reply.text) }
}

/** All that a backup would hold of this hub, but for the time. */
export async function venueAt(hub) {
  return { ...(await backupRequest(hub)).json, savedAt: undefined }
}
