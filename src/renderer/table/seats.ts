import { seatsOf, specOf, type Said } from '#shared/games/index'
import { stakeOf } from '#shared/games/lineup'
import type { BidRecord, GameMessage } from '#shared/protocol/game'
import { uiGame } from '#ui/games/index'
import { tvGame } from '../games/index'
import type { FloorPlan, Place } from './floor-plan'
import type { RollState } from './moods'
import { roleIn, turnRing, type Role } from './ring'

/** One seat, as the table's public view has it. */
export interface TableSeat {
  readonly player: string
  /** Its number in play order. */
  readonly nth: number
  readonly role: Role
  readonly place: Place
  /** What the player has left, and started with. */
  readonly left: number
  readonly of: number
  /** Only in a scored game. */
  readonly chips?: number
  /** Whether its chips have room beside its cup. If not, they go under its name. */
  readonly elbowRoom: boolean
  /** Whether they have sealed a prediction on the standing bid. */
  readonly predicted: boolean
  readonly roll: RollState
  readonly standIn: boolean
  /** With hints on, their last bid or claim this round, unless that is the standing one. */
  readonly said: Said | null
  /** With hints on, once a reveal has judged something that they said. */
  readonly record: BidRecord | null
}

/** In play order. A reveal that is paused keeps the challenger at the front. */
export function seatsAt(game: GameMessage, plan: FloorPlan): TableSeat[] {
  const view = game.public
  const seats = seatsOf(game)
  const standing = specOf(game.game).standing(view)
  const turn = game.active ?? view.reveal?.caller ?? seats[0]?.player ?? ''
  const ring = turnRing(seats, turn, standing?.player ?? null)
  const earlier = game.records ? uiGame(game.game).history(view).slice(0, -1).reverse() : []

  return seats.map(({ player, stake }, nth) => {
    const role = roleIn(ring, player)
    const record = game.records?.[player]
    const said = earlier.find((it) => it.player === player)
    const place =
      role === 'turn' ? plan.turn : (plan.back[ring.back.indexOf(player)] ?? plan.bidder)
    return {
      player,
      nth,
      role,
      place,
      left: stake,
      of: stakeOf({ game: game.game, rules: view.rules }),
      chips: view.chips?.[player],
      elbowRoom: place.edge === 'front' || ['roomy', 'ring'].includes(plan.density),
      predicted: game.envelopes.includes(player),
      roll: stake > 0 ? tvGame(game.game).cup(view, player, game.active) : 'idle',
      standIn: game.standIns.includes(player),
      said: said && player !== standing?.player ? said : null,
      record: record && record.truths + record.bluffs > 0 ? record : null,
    }
  })
}
