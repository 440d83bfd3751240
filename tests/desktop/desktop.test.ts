import { existsSync, mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterEach, describe, expect, onTestFinished, test, vi } from 'vitest'
import { EXPLAINED_FAILURE } from '#main/command-line/electron-process'
import { launch, links, settle, SIGNALS } from './launch'

afterEach(() => vi.useRealTimers())

describe('starting', () => {
  test('the TV page opens in one sandboxed window, and the display stays awake', async () => {
    const { seen, window } = await launch()
    expect(seen.windows).toHaveLength(1)
    expect(window.loads).toEqual([links.tvUrl])
    expect(window.options.webPreferences).toMatchObject({
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      backgroundThrottling: false,
    })
    expect(window.options.webPreferences).not.toHaveProperty('preload')
    expect(seen.blockers).toEqual(['prevent-display-sleep'])
  })

  test('no dictionary is downloaded, and Linux gets its voice before the app is ready', async () => {
    const { seen } = await launch()
    expect(seen).toMatchObject({ dictionaries: [], switches: ['enable-speech-dispatcher'] })
  })

  test("our flags are picked out from among Chromium's", async () => {
    const args = ['--no-sandbox', '/path/to/app', '--port', '8000', '--inspect=0', '--json']
    const { startApp, terminal } = await launch({ args })
    expect(startApp).toHaveBeenCalledWith(expect.objectContaining({ port: 8000 }))
    expect(terminal.say.mock.calls).toEqual([[JSON.stringify(links)]])
  })

  test('a bad value for one of our flags starts nothing', async () => {
    const { seen, startApp, terminal } = await launch({ args: ['--port', 'many'] })
    expect(terminal.warn).toHaveBeenCalledWith(expect.stringContaining('--port'))
    expect(startApp).not.toHaveBeenCalled()
    expect(seen.exitCode).toBe(2)
  })

  test.each([
    ['--headless', []],
    ['--browser', [links.tvUrl]],
  ])('%s runs the hub with no window', async (flag, opened) => {
    const { seen, terminal } = await launch({ args: [flag] })
    expect(seen).toMatchObject({ windows: [], opened })
    expect(terminal.say).toHaveBeenCalledWith(expect.stringContaining(links.tvUrl))
  })

  test('a failure is shown in a dialog, and the app exits', async () => {
    const startApp = () => Promise.reject(new Error('Port 7777 is in use.'))
    const { seen } = await launch({ startApp })
    expect(seen).toMatchObject({
      errorBoxes: [{ title: 'Rattlecup could not start', text: 'Port 7777 is in use.' }],
      windows: [],
      exitCode: EXPLAINED_FAILURE,
    })
  })
})

describe('one instance', () => {
  test('a second one starts no hub', async () => {
    const { seen, startApp } = await launch({ first: false })
    expect(startApp).not.toHaveBeenCalled()
    expect(seen).toMatchObject({ windows: [], errorBoxes: [], exitCode: EXPLAINED_FAILURE })
  })

  test('the first one comes forward', async () => {
    const { app, window } = await launch()
    window.minimised = true
    app.emit('second-instance')
    expect(window).toMatchObject({ minimised: false, focused: true })
  })

  test('each data folder has a lock of its own', async () => {
    const folder = mkdtempSync(join(tmpdir(), 'rattlecup-'))
    onTestFinished(() => rmSync(folder, { recursive: true }))
    const { seen } = await launch({ args: ['--data-dir', folder] })
    expect(seen.lockedProfile).toBe(join(folder, 'window'))
    expect(existsSync(seen.lockedProfile)).toBe(true)
  })
})

describe('quitting', () => {
  test('closing the window exits only after the hub has closed', async () => {
    let finish
    const close = vi.fn(() => new Promise((resolve) => (finish = resolve)))
    const { app, seen } = await launch({ close })
    app.emit('window-all-closed')
    await new Promise(setImmediate)
    expect(close).toHaveBeenCalledOnce()
    expect(seen.exitCode).toBeUndefined()
    finish()
    await expect.poll(() => seen.exitCode).toBe(0)
  })

  test('a hub that will not close does not keep the app alive', async () => {
    const { app, seen } = await launch({ close: () => new Promise(() => {}) })
    vi.useFakeTimers()
    app.quit()
    await vi.runAllTimersAsync()
    expect(seen.exitCode).toBe(0)
  })

  test('an unexpected error is shown without its stack, and logged', async () => {
    const { process, seen, log } = await launch()
    const error = new Error('Out of dice')
    process.emit('uncaughtException', error)
    expect(log.error).toHaveBeenCalledWith(error)
    expect(seen.errorBoxes).toEqual([{ title: 'Rattlecup has to close', text: 'Out of dice' }])
    expect(seen.exitCode).toBe(EXPLAINED_FAILURE)
  })
})

describe('quitting in mid-game', () => {
  const WAYS = { Quit: ({ app }) => app.quit(), 'closing the show': ({ window }) => window.close() }

  describe.each(Object.entries(WAYS))('by %s', (_way, quit) => {
    test('asks once however often it is tried, and goes no further by default', async () => {
      const desktop = await launch({ midGame: true })
      const { seen, window, close } = desktop
      quit(desktop)
      quit(desktop)
      expect(seen.questions).toMatchObject([{ message: 'Quit in the middle of a game?' }])
      const [{ buttons, defaultId, cancelId, press }] = seen.questions
      expect([buttons[defaultId], buttons[cancelId]]).toEqual(['Keep Playing', 'Keep Playing'])
      press('Keep Playing')
      await settle()
      expect(window.closed).toBe(false)
      expect(close).not.toHaveBeenCalled()

      quit(desktop)
      seen.questions[1].press('Quit')
      await expect.poll(() => seen.exitCode).toBe(0)
      expect(close).toHaveBeenCalledOnce()
      expect(seen.questions).toHaveLength(2)
    })

    test('asks nothing between games', async () => {
      const desktop = await launch()
      quit(desktop)
      await expect.poll(() => desktop.seen.exitCode).toBe(0)
      expect(desktop.seen.questions).toEqual([])
    })
  })

  test('the question goes to the desk when the host is there, which closes unasked', async () => {
    const { app, window, seen } = await launch({ midGame: true })
    window.openWindow({ url: links.tvUrl.replace('/tv', '/console') })
    const [, desk] = seen.windows
    desk.focus()
    app.quit()
    expect(seen.questions[0].window).toBe(desk)
    desk.close()
    expect({ closed: desk.closed, asked: seen.questions.length }).toEqual({
      closed: true,
      asked: 1,
    })
  })

  test.each(SIGNALS)('%s waits for no answer', async (signal) => {
    const { kill, seen } = await launch({ midGame: true })
    kill(signal)
    await expect.poll(() => seen.exitCode).toBe(0)
    expect(seen.questions).toEqual([])
  })
})
