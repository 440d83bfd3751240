import { afterEach, beforeEach, expect, it, vi } from 'vitest'
import { createApp, shallowRef } from 'vue'
import { HUB } from '#ui/connection/hub'
import { useReveal } from '#ui/table-clock'

beforeEach(() => void vi.useFakeTimers())
afterEach(() => void vi.useRealTimers())

const revealing = (left: number, paused = false) => ({
  phase: 'reveal',
  paused,
  clock: { total: 10_000, left },
  arrived: performance.now(),
})

function follow(first: object) {
  const game = shallowRef<any>(first)
  const app = createApp({}).provide(HUB, {
    ageOf: ({ arrived }) => performance.now() - arrived,
  } as any)
  return { game, reveal: app.runWithContext(() => useReveal(() => game.value)) }
}

it('goes through the beats in order, and holds the verdict back until its time', () => {
  const { reveal } = follow(revealing(10_000))
  const beats = new Set()
  for (let ms = 0; ms <= 10_000; ms += 200) {
    beats.add(reveal.beat.value)
    expect(['verdict', 'loss'].includes(reveal.beat.value)).toBe(ms >= 6200)
    vi.advanceTimersByTime(200)
  }
  expect([...beats]).toEqual(['call', 'count', 'silence', 'verdict', 'loss'])
})

it('keeps a screen that joins late, or mounts late, in step with the rest', () => {
  const message = revealing(10_000)
  const early = follow(message)
  vi.advanceTimersByTime(4000)
  const screens = [early, follow(message), follow(revealing(6000))]
  expect(screens.map(({ reveal }) => reveal.progress.value)).toEqual([0.4, 0.4, 0.4])
})

it('stands still while paused', () => {
  const { reveal } = follow(revealing(5000, true))
  vi.advanceTimersByTime(60_000)
  expect(reveal.progress.value).toBe(0.5)
})

it('starts the next reveal from nothing, and takes no turn timer for one', () => {
  const { game, reveal } = follow(revealing(0))
  game.value = { ...revealing(0), phase: 'play' }
  expect(reveal.beat.value).toBeNull()
  game.value = revealing(10_000)
  expect(reveal.beat.value).toBe('call')
})
