// Everyone rolls in secret. Players raise a bid on all the dice in play until one challenges it.
// The dice are counted, whoever was wrong loses one, and the last player with dice wins.

import type { LiarsDiceAction } from '#shared/games/liars-dice/actions'
import { biddingOf, countMatches, standingBid } from '#shared/games/liars-dice/bidding'
import { objection } from '#shared/games/liars-dice/moves'
import { stakes, withDice } from '#shared/games/liars-dice/seats'
import type { LiarsDice } from '#shared/games/liars-dice/spec'
import {
  LiarsDiceReveal,
  LiarsDiceView,
  PlacedBid,
  type LiarsDiceRules,
} from '#shared/games/liars-dice/view'
import { refuse, type Refusal } from '#shared/refusals'
import { pick, rollDice, type Random } from '../../random'
import type { Game, ScoredHand } from '../game'
import { byMostLeft, following, nextIn, openerAmong, reseat, roundStatus } from '../ring'
import * as calls from './calls'
import { highlights, isCliffhanger } from './drama'
import { palificoPlayers } from './palifico'
import { LiarsDiceState as State } from './state'
import { judge, privateView, publicView } from './views'

function setup(players: readonly string[], rules: LiarsDiceRules, random: Random): State {
  return {
    rules,
    round: 1,
    seats: players.map((player) => ({ player, dice: rules.dice })),
    active: pick(players, random),
    hands: {},
    bids: [],
    palifico: false,
    palificoSpent: [],
    reveal: null,
  }
}

function scoredHand({ rules, round, ring, opener, chips }: ScoredHand<LiarsDiceRules>): State {
  return { ...setup(ring, rules, () => 0), round, active: opener, chips }
}

function apply(
  state: State,
  player: string,
  action: LiarsDiceAction,
  random: Random,
): State | Refusal {
  const hand = privateView(state, player)
  const reason = objection(
    { player, active: state.active, hand, public: publicView(state) },
    action,
  )
  if (reason) return refuse(reason)

  switch (action.type) {
    case 'roll':
      return roll(state, player, random)
    case 'bid':
      return {
        ...state,
        bids: [...state.bids, { player, count: action.count, face: action.face }],
        active: nextIn(stakes(state), player),
      }
    case 'challenge':
    case 'exact':
      return reveal(state, player, action.type, random)
  }
}

function roll(state: State, player: string, random: Random): State {
  const seat = state.seats.find((each) => each.player === player)
  if (!seat || state.hands[player]) return state
  return { ...state, hands: { ...state.hands, [player]: rollDice(seat.dice, random) } }
}

function reveal(
  state: State,
  caller: string,
  call: LiarsDiceReveal['call'],
  random: Random,
): State | Refusal {
  const bid = standingBid(state)
  if (!bid) return refuse('nothing-to-challenge')
  // A call rolls any cup that nobody shook.
  const { hands } = withDice(state.seats).reduce(
    (each, seat) => roll(each, seat.player, random),
    state,
  )
  const found = countMatches(Object.values(hands).flat(), bid.face, biddingOf(state).wild)
  const verdict = calls[call]({ caller, bid, found }, state)
  return { ...state, hands, active: null, reveal: { hands, caller, call, bid, found, ...verdict } }
}

function nextRound(state: State, ring: readonly string[]): State {
  if (!state.reveal) return state
  const { call, caller, losers, gainers } = state.reveal
  const seats = reseat(
    stakes(state),
    ring,
    (player) => Number(gainers.includes(player)) - Number(losers.includes(player)),
  )
  const palifico = palificoPlayers(state, seats)
  const due = call === 'challenge' ? (losers[0] ?? caller) : caller
  const active = openerAmong(seats, [...palifico, due, ...following(seats, stakes(state), due)])
  return {
    rules: state.rules,
    round: active ? state.round + 1 : state.round,
    seats: seats.map(({ player, stake }) => ({ player, dice: stake })),
    active,
    hands: {},
    bids: [],
    palifico: palifico.length > 0,
    palificoSpent: [...state.palificoSpent, ...palifico],
    reveal: null,
  }
}

export const liarsDice: Game<LiarsDice, State> = {
  schemas: { state: State, view: LiarsDiceView, reveal: LiarsDiceReveal, said: PlacedBid },
  setup,
  apply,
  nextRound,
  scoredHand,
  debt: calls.debt,
  status: roundStatus,
  ranking: (state) => byMostLeft(stakes(state)),
  publicView,
  privateView,
  judge,
  isCliffhanger,
  highlights,
  unordered: { type: 'roll' },
}
