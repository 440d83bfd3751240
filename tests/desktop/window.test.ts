import { afterEach, describe, expect, test, vi } from 'vitest'
import { launch, links, origin, settle } from './launch'
import { attempt } from './stand-in.js'

afterEach(() => vi.useRealTimers())

describe('confinement', () => {
  test.each([
    [`${origin}/console`, true],
    ['https://example.org/', false],
    [`${origin}0/tv`, false],
    ['file:///home/host/logo.png', false],
    ['not an address', false],
  ])('going to %s is allowed: %s', async (url, allowed) => {
    const { window } = await launch()
    expect(attempt(window.webContents, 'will-navigate', { url })).toBe(allowed)
    expect(attempt(window.webContents, 'will-redirect', { url })).toBe(allowed)
  })

  test('printing is done in the system’s browser, and the window stays where it is', async () => {
    const { window, seen } = await launch()
    for (const from of [origin, 'https://example.org'])
      expect(attempt(window.webContents, 'will-navigate', { url: `${from}/print?room=KMPT` })).toBe(
        false,
      )
    expect(seen.opened).toEqual([`${origin}/print?room=KMPT`])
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
    seen.questions[0].press('Try Again')
    await vi.runAllTimersAsync()
    expect(reloads()).toBe(4)
    expect(close).not.toHaveBeenCalled()
  })

  test('the host may quit instead', async () => {
    const { seen, close } = await afterCrashes(4, 1000)
    seen.questions[0].press('Close Window')
    await vi.runAllTimersAsync()
    expect(close).toHaveBeenCalledOnce()
    expect(seen.exitCode).toBe(0)
  })
})

describe('a page that does not load', () => {
  const fail = (window, code, isMainFrame = true) =>
    window.webContents.emit('did-fail-load', {}, code, 'ERR_TIMED_OUT', links.tvUrl, isMainFrame)

  test('is said in words once, logged without its key, and can be tried again', async () => {
    const { window, seen, log } = await launch()
    fail(window, -7)
    fail(window, -7)
    expect(seen.questions).toMatchObject([
      { message: 'This page did not load.', detail: expect.stringContaining('ERR_TIMED_OUT') },
    ])
    expect(log.note).toHaveBeenLastCalledWith('A page did not load: ERR_TIMED_OUT')
    seen.questions[0].press('Try Again')
    await settle()
    expect(window.loads).toEqual([links.tvUrl, links.tvUrl])
  })

  test('includes one that the hub refuses', async () => {
    const { window, seen } = await launch()
    for (const status of [200, -1, 503])
      window.webContents.emit('did-navigate', {}, links.tvUrl, status)
    expect(seen.questions).toMatchObject([{ detail: expect.stringContaining('HTTP 503') }])
  })

  test('does not include one that another replaced, or a frame', async () => {
    const { window, seen } = await launch()
    fail(window, -3)
    fail(window, -7, false)
    expect(seen.questions).toEqual([])
  })

  test('closes only the desk, if it is the desk’s', async () => {
    const { window, seen } = await launch()
    window.openWindow({ url: `${origin}/console` })
    const [, desk] = seen.windows
    fail(desk, -7)
    seen.questions[0].press('Close Window')
    await settle()
    expect({ desk: desk.closed, show: window.closed }).toEqual({ desk: true, show: false })
  })
})
