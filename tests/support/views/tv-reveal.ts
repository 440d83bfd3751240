import { SPECS } from '#shared/games/index'
import { countMatches } from '#shared/games/liars-dice/bidding'
import { seeded } from '../random'
import { sampleGame, samplePlayers } from './samples'
import { bashTable, bidsEndingWith, heldAt, star } from './tv-samples'

const { classic } = SPECS['liars-dice'].presets

/** The first player challenges a bid on fours that is `over` the truth by so many. */
export function liarsReveal(
  players,
  clock,
  { over = 2, dice = 5, jury = {}, ...changes }: any = {},
) {
  const random = seeded(7)
  const hands = Object.fromEntries(
    players.map(({ id }) => [id, Array.from({ length: dice }, () => 1 + random(6))]),
  )
  const found = countMatches(Object.values(hands).flat(), 4, changes.rules?.ones !== 'plain')
  const bids = bidsEndingWith(players, Math.max(1, Math.min(found + over, players.length * 5)))
  const bid = bids.at(-1)
  const right = found < bid.count
  const reveal = {
    hands,
    bid,
    found,
    right,
    caller: 'p1',
    call: 'challenge',
    gainers: [],
    losers: [right ? bid.player : 'p1'],
    ...changes.reveal,
  }
  return sampleGame('liars-dice', players, {
    phase: 'reveal',
    active: null,
    clock,
    jury,
    public: {
      seats: players.map(({ id }) => ({ player: id, dice })),
      bids,
      reveal,
      rules: changes.rules ?? classic,
    },
  })
}

export function bashReveal(players, clock, hand: number[] | null = [2, 1]) {
  const claim = { player: star(players), score: hand ? 66 : 21 }
  const reveal = hand
    ? { hands: { [claim.player]: hand }, call: 'challenge', right: true, losers: [claim.player] }
    : { hands: {}, call: 'give-up', right: false, losers: ['p1'] }
  return bashTable(players, {
    phase: 'reveal',
    active: null,
    clock,
    score: claim.score,
    public: { reveal: { ...reveal, claim, caller: 'p1', cost: 1 } },
  })
}

export function revealScenes({ players, room }) {
  const jury = Object.fromEntries(
    samplePlayers(20).map(({ id }, i) => [id, i % 2 ? 'true' : 'bluff']),
  )
  const announcement = 'Last orders at the bar. '.repeat(5).trim()
  const exactCall = (preset, result, progress = 0.9) => {
    const rules = SPECS['liars-dice'].presets[preset]
    return liarsReveal(players, heldAt(progress), {
      over: 0,
      dice: 4,
      rules,
      reveal: { call: 'exact', right: true, ...result },
    })
  }
  const trueClaim = bashReveal(players, heldAt(0.9), [6, 6])
  Object.assign(trueClaim.public.reveal, { right: false, losers: ['p1'] })
  return {
    call: { show: [room(), liarsReveal(players, heldAt(0.1), { jury })], sees: '[data-beat=call]' },
    'call with an announcement': { show: [room({ announcement })], sees: '.announcement' },
    'loss with an announcement': {
      show: [liarsReveal(players, heldAt(0.9), { jury })],
      sees: '[data-beat=loss]',
    },
    'exact call': {
      show: [room(), exactCall('dudo', { losers: [], gainers: ['p1'] }, 0.1)],
      sees: '[data-beat=call]',
    },
    count: { show: [liarsReveal(players, heldAt(0.35), { jury })], sees: '[data-beat=count]' },
    'wild bid': {
      show: [liarsReveal(players, heldAt(0.7), { over: 100 })],
      sees: '[data-beat=verdict]',
    },
    loss: { show: [liarsReveal(players, heldAt(0.9), { jury })], sees: '[data-beat=loss]' },
    'true bid': { show: [liarsReveal(players, heldAt(0.9), { over: -2 })], sees: '.surplus' },
    'spot-on': {
      show: [exactCall('no-wilds', { losers: players.slice(1).map(({ id }) => id) })],
      sees: '.outcome',
    },
    calza: { show: [exactCall('dudo', { losers: [], gainers: ['p1'] })], sees: '.outcome.good' },
    'bash call': { show: [bashReveal(players, heldAt(0.1))], sees: '[data-beat=call]' },
    'bash count': { show: [bashReveal(players, heldAt(0.35))], sees: '[data-seen]' },
    'bash loss': {
      show: [{ ...bashReveal(players, heldAt(0.9)), jury }],
      sees: '[data-beat=loss]',
    },
    'bash truth': { show: [trueClaim], sees: '[data-left]' },
    'give-up': { show: [bashReveal(players, heldAt(0.7), null)], sees: '[data-beat=verdict]' },
  }
}
