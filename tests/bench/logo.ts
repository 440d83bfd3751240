import assert from 'node:assert/strict'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { LIMITS } from '#shared/limits'
import { png } from '../support/logo'
import { open } from '../support/web'
import { megabytes, verdict } from './report'
import { launchHub } from './servers'

const READERS = 200
/** Long enough for the system's buffers to fill, and the hub to be left holding the rest. */
const SETTLE_MS = 2000

/** Both hubs start with the logo stored, so that neither figure includes an upload. */
async function memoryWith(readers: number, secure: boolean) {
  const base64 = png({ bytes: LIMITS.pictureBytes }).toString('base64')
  const hub = await launchHub((folder) =>
    writeFileSync(join(folder, 'logo.json'), JSON.stringify({ format: 1, base64 })),
  )
  const { port } = new URL(hub.links.socketUrl)
  const responses = await Promise.all(
    Array.from({ length: readers }, () => open({ port }, '/logo', { secure })),
  )
  assert.ok(responses.every(({ statusCode }) => statusCode === 200))
  await sleep(SETTLE_MS)
  const { rss } = await hub.usage()
  for (const response of responses) response.destroy()
  await hub.stop()
  return rss
}

export async function benchLogo() {
  const idle = await memoryWith(0, false)
  for (const scheme of ['HTTP', 'HTTPS']) {
    const busy = await memoryWith(READERS, scheme === 'HTTPS')
    verdict(
      `Resident memory with a 5 MB logo: idle ${megabytes(idle)}; ${READERS} readers who stop, over ${scheme}, ${megabytes(busy)}`,
      busy / idle,
      { most: 1.5 },
    )
  }
}
