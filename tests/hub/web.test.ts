import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { autoplay } from '../support/autoplay'
import { Client } from '../support/client'
import { fakeClock } from '../support/clock'
import { startRoom, startTestHub } from '../support/hub'
import { openStream, request } from '../support/web'

describe('pages', () => {
  test.each([false, true])(
    'one port serves them with a content security policy (HTTPS: %s)',
    async (secure) => {
      const hub = await startTestHub()
      for (const [path, page] of [
        ['/?room=ABCD', 'phone'],
        ['/tv', 'tv'],
        ['/console', 'desk'],
        ['/print', 'desk'],
        ['/pocket/', 'pocket'],
      ]) {
        const { text, headers } = await request(hub, path, { secure })
        expect(text).toBe(`<title>${page}</title>`)
        expect(headers['content-security-policy']).toContain("default-src 'self'")
        expect(JSON.stringify(headers)).not.toMatch(/strict-transport|upgrade-insecure/)
      }
      expect((await request(hub, '/tv/?room=A', { secure })).headers.location).toBe('/tv?room=A')
      expect((await request(hub, '/pocket', { secure })).headers.location).toBe('/pocket/')
    },
  )

  test('a file that a rebuild took away fails that request alone', async () => {
    const hub = await startTestHub()
    rmSync(join(hub.assets.tv, 'index.html'))
    await expect(request(hub, '/tv')).rejects.toThrow()
    expect((await request(hub, '/')).status).toBe(200)
  })

  test.each([
    '/../secret.txt',
    '/%2e%2e/secret.txt',
    '/..%2fsecret.txt',
    '/..\\secret.txt',
    '/pocket/../secret.txt',
    '/%00',
    '/%E0%A4%A',
    '/constructor',
    '/__proto__',
  ])('%s leads nowhere', async (path) => {
    const hub = await startTestHub()
    expect((await request(hub, path)).status).toBe(404)
    expect(hub.warnings).toEqual([])
  })
})

describe('other websites', () => {
  test.each(['/', '/tv', '/events', '/logo'])(
    '%s is refused under a foreign Host or Origin',
    async (path) => {
      const hub = await startTestHub()
      for (const headers of [
        { host: 'rebound.example' },
        { origin: 'http://elsewhere.example' },
        { origin: 'null' },
      ]) {
        expect((await request(hub, path, { headers })).status).toBe(403)
      }
    },
  )

  test('so is the socket, while the advertised name and its own pages get in', async () => {
    const hub = await startTestHub({ advertise: 'lan.test' })
    const open = (host, origin) =>
      Client.open(hub.socketUrl, { headers: { host: `${host}:${hub.port}` }, origin })
    await expect(open('lan.test', 'http://elsewhere.example')).rejects.toThrow('403')
    await expect(open('lan.test', 'http://lan.test:1')).rejects.toThrow('403')
    await expect(open('rebound.example', `http://rebound.example:${hub.port}`)).rejects.toThrow(
      '403',
    )
    expect((await open('lan.test', `http://lan.test:${hub.port}`)).closed).toBe(false)
  })
})

describe('server-sent events', () => {
  test.each([false, true])('carry a whole game (HTTPS: %s)', async (secure) => {
    const { hub, host, phones } = await startRoom(['Ann'])
    const phone = await (await openStream(hub, secure)).greet({ role: 'phone', room: hub.room })
    await phone.must({ type: 'join', name: 'Zoë' })
    await host.must({ type: 'configure', pace: 'instant' })
    for (const each of [phone, ...phones]) autoplay(each)
    await host.must({ type: 'start', game: 'liars-dice', preset: 'quick' })
    expect(await phone.until(() => phone.game?.winner)).toBe(
      await host.until(() => host.game.winner),
    )
  })

  test('take posts only for a live stream, on its own scheme, within the size limit', async () => {
    const hub = await startTestHub()
    const client = await openStream(hub, true)
    const plain = await request(hub, `/events/${client.stream}`, { method: 'POST', body: '{}' })
    expect(plain.status).toBe(404)
    expect((await client.post('x'.repeat(17_000))).status).toBe(413)
    await client.until(() => client.closed)
    expect((await client.post('{}')).status).toBe(404)
  })

  test('end when a heartbeat stops, and last when there never was one', async () => {
    const clock = fakeClock()
    const hub = await startTestHub({ clock })
    const [beating, silent] = [await openStream(hub), await openStream(hub)]
    for (const client of [beating, silent]) await client.greet({ role: 'phone', room: hub.room })
    await beating.sync()
    await clock.advance(30_000)
    await beating.until(() => beating.closed)
    expect((await silent.sync()).type).toBe('ok')
  })
})
