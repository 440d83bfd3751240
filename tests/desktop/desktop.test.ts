import { existsSync, mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterEach, describe, expect, onTestFinished, test, vi } from 'vitest'
import { EXPLAINED_FAILURE } from '#main/command-line/electron-process'
import { launch, links } from './launch'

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

  test('an unexpected error is shown without its stack', async () => {
    const { process, seen } = await launch()
    process.emit('uncaughtException', new Error('Out of dice'))
    expect(seen.errorBoxes).toEqual([{ title: 'Rattlecup has to close', text: 'Out of dice' }])
    expect(seen.exitCode).toBe(EXPLAINED_FAILURE)
  })
})

describe('the menu', () => {
  test('macOS has its app menu, and other systems Quit and About', async () => {
    const mac = await launch({ platform: 'darwin' })
    const windows = await launch({ platform: 'win32' })
    expect(mac.seen.menu[0]).toEqual({ role: 'appMenu' })
    expect(windows.menuItem('appMenu')).toBeUndefined()
    for (const role of ['quit', 'about', 'togglefullscreen', 'editMenu']) {
      expect(windows.menuItem(role)).toBeDefined()
    }
  })

  test('an installed app offers no developer tools', async () => {
    expect((await launch()).menuItem('toggleDevTools')).toBeUndefined()
  })

  test('the TV page can be brought back, or opened in a browser', async () => {
    const { menuItem, seen, window } = await launch()
    menuItem('Back to TV Page').click()
    menuItem('Open TV Page in Browser').click()
    expect(window.loads).toEqual([links.tvUrl, links.tvUrl])
    expect(seen.opened).toEqual([links.tvUrl])
  })
})
