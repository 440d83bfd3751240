import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { createServer } from 'node:net'
import { join } from 'node:path'
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest'
import { ensureBuilt } from '../../scripts/lib/setup.js'
import { Client } from '../support/client'
import { electronMirror } from '../support/electron-mirror'
import { folderWith, installWith, manifest, standInPackage } from '../support/install'

beforeAll(ensureBuilt)

// Windows has no signals to catch, and cannot run a script as Electron's binary.
const onWindows = process.platform === 'win32'
const oneLineWith = (text) => expect.stringMatching(new RegExp(`^rattlecup: .*${text}.*\n$`))

async function busyPort() {
  const server = createServer().listen(0, '127.0.0.1')
  onTestFinished(() => void server.close())
  await once(server, 'listening')
  return String(server.address().port)
}

describe('the command', () => {
  const ended = (...args) => installWith().start(args).ended

  test('gives its version and its help', async () => {
    expect(await ended('--version')).toEqual({ code: 0, out: `${manifest.version}\n`, err: '' })
    expect(await ended('-h')).toEqual({ code: 0, out: expect.stringContaining('Usage'), err: '' })
  })

  test('refuses a wrong flag in one line', async () => {
    expect(await ended('--prot')).toEqual({ code: 2, out: '', err: oneLineWith('--prot') })
  })

  test('refuses a busy port in one line', async () => {
    const port = await busyPort()
    const result = await ended('--headless', '--port', port)
    expect(result).toEqual({ code: 1, out: '', err: oneLineWith(port) })
  })

  test('refuses a missing certificate in one line', async () => {
    const result = await ended('--headless', '--cert', 'lost.pem', '--key', 'lost.pem')
    expect(result).toEqual({ code: 1, out: '', err: oneLineWith('lost.pem') })
  })

  test('refuses a second instance on one folder in one line', async () => {
    const args = ['--headless', '--json', '--data-dir', folderWith()]
    await installWith().start(args).links()
    expect(await ended(...args)).toEqual({ code: 1, out: '', err: oneLineWith('already') })
  })

  test('with --json prints one line of links and nothing else', async () => {
    const command = installWith().start(['--headless', '--json', '--advertise', 'bar.test'])
    const links = await command.links()
    const { port } = new URL(links.tvUrl)
    expect(links).toEqual({
      socketUrl: `ws://127.0.0.1:${port}/ws`,
      joinUrl: `http://bar.test:${port}/?room=${links.room}`,
      tvUrl: `http://127.0.0.1:${port}/tv#key=${links.hostKey}`,
      room: expect.stringMatching(/^[A-Z]+$/),
      hostKey: expect.any(String),
    })
    expect(await command.stop()).toMatchObject({ out: `${JSON.stringify(links)}\n`, err: '' })
  })

  test('logs its version, wherever it is started from', async () => {
    const [install, dataDir] = [installWith(), folderWith()]
    await install.start(['--headless', '--json', '--data-dir', dataDir]).links()
    const log = readFileSync(join(dataDir, 'logs', 'rattlecup.log'), 'utf8')
    expect(log).toContain(`Rattlecup ${manifest.version}, Node`)
  })

  test('with --demo plays by itself', async () => {
    const links = await installWith().start(['--headless', '--json', '--demo']).links()
    const host = await Client.host(links)
    await host.must({ type: 'configure', pace: 'instant' })
    await host.until(() => host.frames.some((frame) => frame.phase === 'reveal'))
    expect(host.room.players.length).toBeGreaterThan(1)
    expect(host.room.players.every(({ bot }) => bot)).toBe(true)
  })

  test.skipIf(onWindows).each(['SIGINT', 'SIGTERM'])('stops cleanly on %s', async (signal) => {
    const command = installWith().start(['--headless', '--json'])
    await Client.host(await command.links())
    expect(await command.stop(signal)).toMatchObject({ code: 0, err: '' })
  })
})

describe('showing the TV page', () => {
  const pointer = { 'node_modules/electron/path.txt': 'electron' }
  const binary = (script) => ({ 'node_modules/electron/dist/electron': `#!/bin/sh\n${script}` })
  const script = `echo 'Chromium says something' >&2; app=$1; shift; exec "${process.execPath}" "$app/${manifest.main}" "$@"`

  async function expectBrowser(files, args = [], env = {}) {
    const install = installWith(files)
    const command = install.start(['--json', ...args], env)
    await expect.poll(install.opened).toBe((await command.links()).tvUrl)
    return (await command.stop()).err
  }

  test('with no display, it prints the links and a QR and leaves Electron alone', async () => {
    const install = installWith(standInPackage)
    const command = install.start([], { DISPLAY: '', WAYLAND_DISPLAY: '', SSH_CONNECTION: 'yes' })
    await command.untilPrinted('Ctrl+C')
    const { out, err } = await command.stop()
    expect(out).toMatch(/▀[^]*\/\?room=[A-Z]+[^]*\/tv#key=/)
    expect({ err, opened: install.opened() }).toEqual({ err: '', opened: '' })
  })

  test('--browser leaves Electron alone', async () => {
    expect(await expectBrowser(standInPackage, ['--browser'])).toBe('')
  })

  test('an install without Electron uses the browser', async () => {
    expect(await expectBrowser({})).toEqual(oneLineWith('no desktop window'))
  })

  test('so does one where Electron cannot be fetched, which says why', async () => {
    const { files, env } = await electronMirror({ send: (to) => to.writeHead(503).end() })
    expect((await expectBrowser(files, [], env)).split(/(?<=\n)/)).toEqual([
      oneLineWith('Fetching Electron'),
      oneLineWith('could not be fetched.*503'),
    ])
  })

  describe.skipIf(onWindows)('with a stand-in for the binary', () => {
    test.each(['exit 0', 'exit 127', 'echo FATAL sandbox >&2; kill -TERM $$'])(
      'one that does "%s" gives way to the browser',
      async (script) => {
        const err = await expectBrowser({ ...standInPackage, ...pointer, ...binary(script) })
        expect(err).toEqual(oneLineWith('would not open'))
      },
    )

    test('it is fetched once, runs the hub, and stops with the command', async () => {
      const { files, env, asked } = await electronMirror({ script })
      const install = installWith(files)
      const fetching = /^rattlecup: Fetching Electron.*\n(rattlecup: Fetched .*\n)+$/
      for (const err of [expect.stringMatching(fetching), '']) {
        const command = install.start(['--json'], env)
        const host = await Client.host(await command.links())
        expect(await command.stop()).toMatchObject({ code: 0, err })
        await host.until(() => host.closed)
      }
      expect(asked).toHaveLength(1)
      expect(install.opened()).toBe('')
    })

    test('a busy port is one line, and no reason to try a browser', async () => {
      const port = await busyPort()
      const install = installWith({ ...standInPackage, ...pointer, ...binary(script) })
      const result = await install.start(['--port', port]).ended
      expect(result).toEqual({ code: 1, out: '', err: oneLineWith(port) })
    })
  })
})
