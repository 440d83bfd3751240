import type { Seat } from '../spec'
import type { DiceSeat, LiarsDiceView } from './view'

export function stakes({ seats }: Pick<LiarsDiceView, 'seats'>): Seat[] {
  return seats.map(({ player, dice }) => ({ player, stake: dice }))
}

export function withDice(seats: readonly DiceSeat[]): DiceSeat[] {
  return seats.filter((seat) => seat.dice > 0)
}

export function diceLeft(seats: readonly DiceSeat[], player: string): number {
  return seats.find((seat) => seat.player === player)?.dice ?? 0
}

export function diceInPlay(seats: readonly DiceSeat[]): number {
  return seats.reduce((sum, seat) => sum + seat.dice, 0)
}
