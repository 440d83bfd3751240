import { expect, test } from 'vitest'
import { Client } from '../support/client'
import { startRoom, startTestHub } from '../support/hub'

async function invited() {
  const room = await startRoom(['Ann', 'Bob'])
  const { url } = await room.host.must({ type: 'console-link' })
  const ticket = new URL(url).hash.replace('#ticket=', '')
  const hello = async (hub, fields) => {
    const client = await Client.open(hub.socketUrl)
    return {
      client,
      reply: await client.send({ type: 'hello', version: 1, role: 'console', ...fields }),
    }
  }
  return { ...room, url, ticket, hello }
}

test('the link works once, and only over HTTPS', async () => {
  const { hub, url, ticket, hello } = await invited()
  expect(url).toMatch(/^https:.*\/console#/)
  const reasons = []
  for (const via of [hub, hub.secure, hub.secure])
    reasons.push((await hello(via, { ticket })).reply.reason)
  expect(reasons).toEqual(['needs-tls', undefined, 'link-spent'])
})

test('a console sees and does nothing until the laptop confirms it, or after it is revoked', async () => {
  const { hub, host, ticket, hello } = await invited()
  const { client, reply } = await hello(hub.secure, { ticket })
  const [{ id, pin }] = await host.until(
    () => host.room.desk.consoles.length && host.room.desk.consoles,
  )
  expect(pin).toEqual(reply.pin)
  expect((await client.send({ type: 'lock', on: true })).code).toBe('forbidden')
  expect(client.room).toBeNull()

  await host.must({ type: 'confirm-console', console: id })
  await client.must({ type: 'announce', text: 'Last orders' })
  expect(client.room.announcement).toBe('Last orders')
  expect((await client.send({ type: 'console-link' })).reason).toBe('laptop-only')

  await host.must({ type: 'revoke-console', console: id })
  await client.until(() => client.closed)
  expect((await hello(hub.secure, { token: reply.token })).reply.reason).toBe('link-spent')
})

test('a confirmed console outlasts a new night and a restart', async () => {
  const { hub, host, ticket, hello } = await invited()
  const { reply } = await hello(hub.secure, { ticket })
  await host.sync()
  await host.must({ type: 'confirm-console', console: host.room.desk.consoles[0].id })
  await host.must({ type: 'new-night' })
  await hub.close()
  const again = await startTestHub({ dataDir: hub.dataDir })
  expect((await hello(again.secure, { token: reply.token })).client.room.desk).not.toBeNull()
})
