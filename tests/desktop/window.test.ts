import { afterEach, describe, expect, test, vi } from 'vitest'
import { launch, origin } from './launch'
import { attempt, laptop, tv } from './stand-in.js'

afterEach(() => vi.useRealTimers())

describe('confinement', () => {
  test.each([
    [`${origin}/print`, true],
    ['https://example.org/', false],
    [`${origin}0/tv`, false],
    ['file:///home/host/logo.png', false],
    ['not an address', false],
  ])('going to %s is allowed: %s', async (url, allowed) => {
    const { window } = await launch()
    expect(attempt(window.webContents, 'will-navigate', { url })).toBe(allowed)
    expect(attempt(window.webContents, 'will-redirect', { url })).toBe(allowed)
  })

  test('no page opens a window of its own', async () => {
    const { window, seen } = await launch()
    for (const url of [`${origin}/tv`, 'https://example.org/console'])
      expect(window.openWindow({ url })).toEqual({ action: 'deny' })
    expect(seen.windows).toEqual([window])
  })

  test.each([
    ['fullscreen', origin, true],
    ['screen-wake-lock', origin, true],
    ['fullscreen', 'https://example.org', false],
    ['media', origin, false],
    ['geolocation', origin, false],
    ['openExternal', origin, false],
  ])('%s for %s is granted: %s', async (permission, from, granted) => {
    const { window } = await launch()
    const decide = vi.fn()
    window.requestPermission(window.webContents, permission, decide, { requestingUrl: from })
    expect(decide.mock.calls).toEqual([[granted]])
    expect(window.checkPermission(null, permission, from)).toBe(granted)
  })

  test("the page's own exports download, and nothing else does", async () => {
    const { session } = (await launch()).window.webContents
    const downloads = (url) => attempt(session, 'will-download', {}, { getURL: () => url })
    expect(downloads(`blob:${origin}/5f0c`)).toBe(true)
    expect(downloads('https://example.org/results.csv')).toBe(false)
  })
})

describe('displays', () => {
  const isOnTv = (window) => window.bounds.x >= tv.workArea.x

  test('with one display the window is an ordinary one, and stays put', async () => {
    const { window, menuItem } = await launch()
    expect(window.options).not.toHaveProperty('fullscreen')
    menuItem('Move to Next Display').click()
    expect(window.bounds).toBe(window.options)
  })

  test.each([laptop, tv])('it fills a plugged-in TV when display $id is main', async (primary) => {
    const { window } = await launch({ displays: [laptop, tv], primary })
    expect(isOnTv(window)).toBe(true)
    expect(window.fullScreen).toBe(true)
  })

  test('a full-screen window moves to the next display and fills that', async () => {
    const { window, menuItem } = await launch({ displays: [laptop, tv] })
    menuItem('Move to Next Display').click()
    await expect
      .poll(() => ({ onTv: isOnTv(window), fullScreen: window.fullScreen }))
      .toEqual({ onTv: false, fullScreen: true })
  })

  test('a TV plugged in later can be moved to', async () => {
    const displays = [laptop]
    const { window, menuItem } = await launch({ displays })
    displays.push(tv)
    menuItem('Move to Next Display').click()
    expect(isOnTv(window)).toBe(true)
  })

  test('the desk has one sandboxed window, off the TV, which closes with the TV’s', async () => {
    const { window, seen } = await launch({ displays: [laptop, tv] })
    const url = `${origin}/console?tab=league#key=k`
    for (let tap = 0; tap < 2; tap++) expect(window.openWindow({ url })).toEqual({ action: 'deny' })
    const [, desk] = seen.windows
    expect([seen.windows.length, desk.loads, desk.focused]).toEqual([2, [url], true])
    expect([isOnTv(desk), desk.options.webPreferences.sandbox]).toEqual([false, true])
    expect(attempt(desk.webContents, 'will-navigate', { url: 'https://example.org/' })).toBe(false)

    desk.close()
    window.openWindow({ url })
    const closed = vi.fn()
    seen.windows[2].on('closed', closed)
    window.close()
    expect(closed).toHaveBeenCalledOnce()
  })

  test('moving is not offered on Wayland', async () => {
    const { menuItem } = await launch({ env: { XDG_SESSION_TYPE: 'wayland' } })
    expect(menuItem('Move to Next Display').enabled).toBe(false)
  })
})

describe('crashes', () => {
  async function afterCrashes(count, apartMs, reason = 'crashed') {
    const desktop = await launch()
    vi.useFakeTimers()
    for (let crash = 0; crash < count; crash++) {
      desktop.window.webContents.emit('render-process-gone', {}, { reason })
      await vi.advanceTimersByTimeAsync(apartMs)
    }
    return { ...desktop, reloads: () => desktop.window.loads.length - 1 }
  }

  test('rare ones are always reloaded', async () => {
    const { reloads, seen } = await afterCrashes(10, 30_000)
    expect(reloads()).toBe(10)
    expect(seen.questions).toEqual([])
  })

  test('a page that ended cleanly is not', async () => {
    expect((await afterCrashes(1, 1000, 'clean-exit')).reloads()).toBe(0)
  })

  test('the fourth in a minute waits for the host, with the hub still running', async () => {
    const { reloads, seen, close } = await afterCrashes(4, 1000)
    expect(reloads()).toBe(3)
    seen.questions[0]('Try Again')
    await vi.runAllTimersAsync()
    expect(reloads()).toBe(4)
    expect(close).not.toHaveBeenCalled()
  })

  test('the host may quit instead', async () => {
    const { seen, close } = await afterCrashes(4, 1000)
    seen.questions[0]('Quit')
    await vi.runAllTimersAsync()
    expect(close).toHaveBeenCalledOnce()
    expect(seen.exitCode).toBe(0)
  })
})
