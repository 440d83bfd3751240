import { X509Certificate } from 'node:crypto'
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { rankAddresses } from '#main/hub/network/addresses'
import { loadCertificate, selfSign } from '#main/hub/network/certificate'
import { createJoinLinks } from '#main/hub/network/join-links'
import { Client } from '../support/client'
import { fakeClock } from '../support/clock'
import { startRoom, startTestHub, tempFolder } from '../support/hub'
import { startNight } from '../support/night'
import { request } from '../support/web'

const v4 = (address) => [{ address, family: 'IPv4' as const, internal: false }]
const LAPTOP = {
  lo: [{ address: '127.0.0.1', family: 'IPv4' as const, internal: true }],
  utun3: v4('10.8.0.2'),
  docker0: v4('172.17.0.1'),
  'vEthernet (WSL)': v4('172.20.0.1'),
  'Ethernet 2': v4('192.168.56.1'),
  mesh: v4('100.101.1.2'),
  eth1: v4('169.254.3.4'),
  'Wi-Fi': [{ address: 'fe80::1', family: 'IPv6' as const, internal: false }, ...v4('172.20.10.2')],
}

describe('addresses', () => {
  test("the Wi-Fi's IPv4 address comes first, and unusable ones are dropped", () => {
    const addresses = rankAddresses(LAPTOP, new Set()).map(({ address }) => address)
    expect(addresses[0]).toBe('172.20.10.2')
    expect(addresses.length).toBe(6)
  })

  test("the link follows the host's pick, the network, and an address that a phone has reached", () => {
    const { night, host } = startNight()
    let interfaces: any = LAPTOP
    const joinLinks = createJoinLinks({
      night,
      port: 7777,
      advertise: undefined,
      ownCertificate: false,
      log: () => {},
      interfaces: () => interfaces,
    })
    expect(joinLinks.join().url).toBe(`http://172.20.10.2:7777/?room=${night.settings.value.code}`)
    host('configure', { address: '10.8.0.2' })
    expect(joinLinks.join().typed).toBe('10.8.0.2:7777')
    interfaces = { wlan0: v4('192.168.1.20'), eth0: v4('10.0.0.5') }
    expect(joinLinks.rescan()).toBe(true)
    expect(joinLinks.rescan()).toBe(false)
    expect(joinLinks.join().typed).toBe('192.168.1.20:7777')
    joinLinks.noteReached('10.0.0.5')
    expect(joinLinks.join()).toMatchObject({ typed: '10.0.0.5:7777', reached: true })
  })

  test('the TV hears of a network change, and can pick only an address that exists', async () => {
    const clock = fakeClock()
    let interfaces = {}
    const { hub, host } = await startRoom([], { clock, interfaces: () => interfaces })
    interfaces = LAPTOP
    await clock.advance(5000)
    expect((await host.send({ type: 'configure', address: '8.8.8.8' })).reason).toBe(
      'no-such-address',
    )
    await host.must({ type: 'configure', address: '172.20.10.2', secureJoin: true })
    expect(host.room.join).toMatchObject({
      url: `https://172.20.10.2:${hub.port}/?room=${hub.room}`,
      reached: false,
    })
  })
})

describe('certificates', () => {
  const DAY = 86_400_000

  async function files(issued = Date.now()) {
    const folder = tempFolder()
    const pair = await selfSign(['bar.test'], issued)
    const paths = { cert: join(folder, 'cert.pem'), key: join(folder, 'key.pem') }
    for (const part of ['cert', 'key']) writeFileSync(paths[part], pair[part])
    return paths
  }

  test('the self-signed one is P-256, for serving, names the addresses, and is kept until it runs out', async () => {
    const { dataDir, close } = await startTestHub({ interfaces: () => LAPTOP })
    await close()
    const kept = () =>
      new X509Certificate(JSON.parse(readFileSync(join(dataDir, 'certificate.json'), 'utf8')).cert)
    const first = kept()
    expect(first.publicKey.asymmetricKeyDetails.namedCurve).toBe('prime256v1')
    expect(first.keyUsage).toEqual(['1.3.6.1.5.5.7.3.1'])
    expect(first.checkIP('172.20.10.2')).toBe('172.20.10.2')
    for (const [days, same] of [
      [300, true],
      [360, false],
    ] as const) {
      await (await startTestHub({ dataDir, clock: fakeClock(Date.now() + days * DAY) })).close()
      expect(kept().fingerprint === first.fingerprint).toBe(same)
    }
  })

  test("the venue's own sends the QR straight to HTTPS, and its name is let in", async () => {
    const hub = await startTestHub(await files())
    expect(hub.joinUrl).toMatch(/^https:/)
    expect((await request(hub, '/', { secure: true, headers: { host: 'bar.test' } })).status).toBe(
      200,
    )
    expect((await Client.phone(hub.secure, 'Ann')).players).toHaveLength(1)
  })

  test.each([
    ['UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
    ['a byte order mark and CRLF', (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`],
  ])('files saved with %s work', async (_, resave) => {
    const paths = await files()
    for (const path of Object.values(paths)) writeFileSync(path, resave(readFileSync(path, 'utf8')))
    expect((await request(await startTestHub(paths), '/', { secure: true })).status).toBe(200)
  })

  test('each fault is named with its file', async () => {
    const [good, other, old] = [await files(), await files(), await files(Date.now() - 400 * DAY)]
    const load = (cert, key) => () => loadCertificate(cert, key, Date.now())
    expect(load('nowhere.pem', good.key)).toThrow('--cert: nowhere.pem does not exist.')
    expect(load(good.key, good.cert)).toThrow('is not a PEM certificate')
    expect(load(good.cert, good.cert)).toThrow('is not a PEM private key')
    expect(load(good.cert, other.key)).toThrow('does not match')
    expect(load(old.cert, old.key)).toThrow(/expired on \d{4}-\d\d-\d\d/)
  })
})

test('a port that was asked for is used or refused', async () => {
  const { port } = await startTestHub()
  await expect(startTestHub({ port })).rejects.toThrow(`Port ${port} is in use.`)
})
