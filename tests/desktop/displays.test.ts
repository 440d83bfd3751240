import { describe, expect, test } from 'vitest'
import { launch, origin, settle } from './launch'
import { attempt, laptop, tv } from './stand-in.js'

const projector = { id: 3, internal: false, workArea: { ...tv.workArea, x: 3320 } }
const ON_TV = { on: tv.id, fullScreen: true }
const ON_LAPTOP = { on: laptop.id, fullScreen: false }
const deskUrl = `${origin}/console?tab=league#key=k`

async function placeOf(window) {
  await settle()
  const { id } = [laptop, tv, projector].findLast(({ workArea }) => workArea.x <= window.bounds.x)
  return { on: id, fullScreen: window.fullScreen }
}

describe('the show', () => {
  test('with one display is an ordinary window, and stays put', async () => {
    const { window, menuItem } = await launch()
    expect(window.options).not.toHaveProperty('fullscreen')
    menuItem('Move to Next Display').click()
    await settle()
    expect(window.bounds).toBe(window.options)
  })

  test('opens as it was left, unless there is a TV to fill', async () => {
    const remembered = { tv: { x: 30, y: 40, width: 800, height: 450 } }
    expect((await launch({ remembered })).window.bounds).toBe(remembered.tv)
    const { window } = await launch({ remembered, displays: [laptop, tv] })
    expect(await placeOf(window)).toEqual(ON_TV)
  })

  test.each([laptop, tv])('fills a plugged-in TV when display $id is main', async (primary) => {
    const { window } = await launch({ displays: [laptop, tv], primary })
    expect(await placeOf(window)).toEqual(ON_TV)
  })

  test('moves to the next display when asked, and fills that', async () => {
    const { window, menuItem } = await launch({ displays: [laptop, tv] })
    menuItem('Move to Next Display').click()
    expect(await placeOf(window)).toEqual({ on: laptop.id, fullScreen: true })
  })

  test('follows a TV that is plugged in later, and comes back when it is unplugged', async () => {
    const { window, plugIn, unplug } = await launch()
    for (let time = 0; time < 2; time++) {
      plugIn(tv)
      expect(await placeOf(window)).toEqual(ON_TV)
      unplug(tv)
      expect(await placeOf(window)).toEqual(ON_LAPTOP)
    }
  })

  test('ends up where a loose cable leaves the TV', async () => {
    const { window, plugIn, unplug } = await launch({ displays: [laptop, tv] })
    unplug(tv)
    await new Promise(setImmediate)
    plugIn(tv)
    expect(await placeOf(window)).toEqual(ON_TV)
    unplug(tv)
    plugIn(tv)
    unplug(tv)
    expect(await placeOf(window)).toEqual(ON_LAPTOP)
  })

  test('is left alone by a third display, and by the laptop’s lid', async () => {
    const { window, plugIn, unplug } = await launch({ displays: [laptop, tv] })
    for (const change of [
      () => plugIn(projector),
      () => unplug(projector),
      () => unplug(laptop),
      () => plugIn(laptop),
    ]) {
      change()
      await settle()
    }
    expect(window.bounds).toBe(window.options)
    expect(await placeOf(window)).toEqual(ON_TV)
  })

  test('goes to the other TV when its own is unplugged', async () => {
    const { window, unplug } = await launch({ displays: [laptop, tv, projector] })
    unplug(tv)
    expect(await placeOf(window)).toEqual({ on: projector.id, fullScreen: true })
  })
})

describe('the desk', () => {
  test('has one sandboxed window, off the TV, which closes with the show', async () => {
    const { window, seen } = await launch({ displays: [laptop, tv] })
    for (let tap = 0; tap < 2; tap++)
      expect(window.openWindow({ url: deskUrl })).toEqual({ action: 'deny' })
    const [, desk] = seen.windows
    expect(seen.windows).toHaveLength(2)
    expect(desk).toMatchObject({ loads: [deskUrl], focused: true })
    expect(desk.options.webPreferences.sandbox).toBe(true)
    expect(await placeOf(desk)).toEqual(ON_LAPTOP)
    expect(attempt(desk.webContents, 'will-navigate', { url: 'https://example.org/' })).toBe(false)

    desk.close()
    window.openWindow({ url: deskUrl })
    window.close()
    expect(seen.windows[2]).toMatchObject({ loads: [deskUrl], closed: true })
  })

  test('stays on the laptop as the show comes and goes', async () => {
    const { window, seen, plugIn, unplug } = await launch()
    window.openWindow({ url: deskUrl })
    const [, desk] = seen.windows
    for (const change of [plugIn, unplug]) {
      change(tv)
      await settle()
      expect(desk.bounds).toBe(desk.options)
    }
  })

  test('opens as it was left, but never over the show', async () => {
    for (const [x, kept] of [
      [30, true],
      [tv.workArea.x + 30, false],
    ]) {
      const remembered = { desk: { x, y: 40, width: 800, height: 600 } }
      const { window, seen } = await launch({ displays: [laptop, tv], remembered })
      window.openWindow({ url: deskUrl })
      expect(await placeOf(seen.windows[1])).toEqual(ON_LAPTOP)
      expect(seen.windows[1].bounds === remembered.desk).toBe(kept)
    }
  })
})

describe('on Wayland', () => {
  const env = { XDG_SESSION_TYPE: 'wayland' }
  const advice = [{ message: 'Drag this window to the TV, then press F11.' }]

  test('the show opens in a window, and says how to put it on the TV', async () => {
    const { window, seen, menuItem } = await launch({ env, displays: [laptop, tv] })
    expect(await placeOf(window)).toEqual(ON_LAPTOP)
    expect(seen.questions).toMatchObject(advice)
    expect(menuItem('Move to Next Display').enabled).toBe(false)
  })

  test('it says so only once there is a TV', async () => {
    const { window, seen, plugIn } = await launch({ env })
    await settle()
    expect(seen.questions).toEqual([])
    plugIn(tv)
    expect(await placeOf(window)).toEqual(ON_LAPTOP)
    expect(seen.questions).toMatchObject(advice)
  })
})
