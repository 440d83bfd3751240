import { expect, test } from 'vitest'
import { createBots } from '#main/bots/index'
import { gameSeconds, GUEST_SECONDS, tempoOf } from '#shared/games/duration'
import { SPECS } from '#shared/games/index'
import { seatOf } from '../support/autoplay'
import { guests, startNight } from '../support/night'
import { seeded } from '../support/random'

/** Guests take their assumed time over each move, and choose as regular robots do. */
async function playOnTheClock(night, brain, lineup) {
  const began = night.clock.elapsed()
  night.host('start', lineup)
  for (let game = night.game(); game.phase !== 'over'; game = night.game()) {
    const player = game.active
    if (!Object.values(night.ids).includes(player)) {
      await night.clock.advance(Math.max(300, game.clock?.left ?? 0))
      continue
    }
    const seat = seatOf(night.game(1, player), player)
    const action = await brain.choose({ game: game.game, level: 'regular', seat })
    const seconds = { roll: GUEST_SECONDS.roll, clear: 0 }[action.type] ?? GUEST_SECONDS.move
    await night.clock.advance(seconds * 1000)
    night.act(player, action)
    if (action.type === 'roll' && game.game === 'liars-dice')
      for (const other of Object.values(night.ids)) night.act(other, action)
  }
  return (night.clock.elapsed() - began) / 1000
}

test.each([
  { game: 'liars-dice', preset: 'classic', people: 8, robots: 0, pace: 'relaxed', games: 2 },
  { game: 'liars-dice', preset: 'quick', people: 2, robots: 0, pace: 'relaxed', games: 20 },
  { game: 'liars-dice', preset: 'dudo', people: 1, robots: 3, pace: 'brisk', games: 6 },
  { game: 'bash', preset: 'classic', people: 20, robots: 0, pace: 'relaxed', games: 3 },
  { game: 'bash', preset: 'mia', people: 2, robots: 2, pace: 'brisk', games: 6 },
])(
  'the estimate is within 15% for $people guests and $robots robots at $preset $game',
  async ({ game, preset, people, robots, pace, games }) => {
    const night = startNight(guests(people))
    const brain = createBots({ resources: 'resources', random: seeded(2) })
    const lineup: any = { game, rules: SPECS[game].presets[preset] }
    night.host('configure', { pace })
    for (let added = 0; added < robots; added++) night.host('add-bot', { level: 'regular' })

    let taken = 0
    for (let played = 0; played < games; played++)
      taken += await playOnTheClock(night, brain, lineup)

    const estimate = gameSeconds(lineup, people + robots, tempoOf(night.room()))
    expect(estimate / (taken / games)).toBeGreaterThan(0.85)
    expect(estimate / (taken / games)).toBeLessThan(1.15)
  },
)
