// A player throws two dice in secret and announces a score above the last one, true or not.
// The next player believes it and must beat it, or challenges. Whoever was wrong loses a life.

import type { BashAction } from '#shared/games/bash/actions'
import { objection } from '#shared/games/bash/moves'
import type { Bash } from '#shared/games/bash/spec'
import { BashReveal, BashView, Claim, type BashRules } from '#shared/games/bash/view'
import { refuse, type Refusal } from '#shared/refusals'
import { pick, rollDice, type Random } from '../../random'
import type { Game, ScoredHand } from '../game'
import { byMostLeft, following, nextIn, openerAmong, reseat, roundStatus } from '../ring'
import { challenge, debt, giveUp } from './calls'
import { highlights, isCliffhanger } from './drama'
import { BashState as State, stakes, stored } from './state'
import { judge, privateView, publicView, standingClaim } from './views'

const FRESH_ROUND = { step: 'answer', cup: null, claims: [], reveal: null } as const

function setup(players: readonly string[], rules: BashRules, random: Random): State {
  const seats = stored(players.map((player) => ({ player, stake: rules.lives })))
  return { ...FRESH_ROUND, rules, round: 1, seats, active: pick(players, random) }
}

function scoredHand({ rules, round, ring, opener, chips }: ScoredHand<BashRules>): State {
  return { ...setup(ring, rules, () => 0), round, active: opener, chips }
}

function apply(state: State, player: string, action: BashAction, random: Random): State | Refusal {
  const hand = privateView(state, player)
  const reason = objection(
    { player, active: state.active, hand, public: publicView(state) },
    action,
  )
  if (reason) return refuse(reason)

  switch (action.type) {
    case 'clear':
      return { ...state, step: 'cleared', cup: null }
    case 'roll': {
      const thrown = rollDice(2, random).sort((a, b) => b - a)
      return { ...state, step: 'rolled', cup: { thrower: player, hand: thrown } }
    }
    case 'announce':
    case 'pass':
      return {
        ...state,
        step: 'answer',
        claims: [...state.claims, { player, score: action.score, passed: action.type === 'pass' }],
        active: nextIn(stakes(state), player),
      }
    case 'challenge':
    case 'give-up':
      return endRound(state, player, action.type)
  }
}

function endRound(state: State, caller: string, call: 'challenge' | 'give-up'): State | Refusal {
  const claim = standingClaim(state)
  if (!claim || !state.cup) return refuse('nothing-to-challenge')
  if (call === 'give-up')
    return { ...state, active: null, cup: null, reveal: giveUp(caller, claim) }
  return { ...state, active: null, reveal: challenge(caller, claim, state.cup.hand, state.rules) }
}

function nextRound(state: State, ring: readonly string[]): State {
  if (!state.reveal) return state
  const { caller, losers, right, cost } = state.reveal
  const seats = reseat(stakes(state), ring, (player) => (losers.includes(player) ? -cost : 0))
  const active = openerAmong(seats, [
    ...(right ? [caller] : []),
    ...following(seats, stakes(state), caller),
  ])
  const round = active ? state.round + 1 : state.round
  return { ...FRESH_ROUND, rules: state.rules, round, seats: stored(seats), active }
}

export const bash: Game<Bash, State> = {
  schemas: { state: State, view: BashView, reveal: BashReveal, said: Claim },
  setup,
  apply,
  nextRound,
  scoredHand,
  debt,
  status: roundStatus,
  ranking: (state) => byMostLeft(stakes(state)),
  publicView,
  privateView,
  judge,
  isCliffhanger,
  highlights,
}
