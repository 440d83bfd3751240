import { gameOf } from '#main/engine/games/index'
import { specOf } from '#shared/games/index'
import { isRefusal } from '#shared/refusals'
import { loaded } from './random'

/** A game on loaded dice. `stakes` names the seats in play order, and the first opens. */
export function sit(id, stakes: Record<string, number>, rules = {}) {
  const game = gameOf(id)
  const players = Object.keys(stakes)
  let state: any = {
    ...game.setup(players, { ...specOf(id).presets.classic, ...rules }, () => 0),
    seats: players.map((player) => ({ player, dice: stakes[player] })),
  }

  return {
    get view(): any {
      return game.publicView(state)
    },
    get active() {
      return (game.status(state) as any).active ?? null
    },
    get stakes() {
      return Object.fromEntries(state.seats.map(({ player, dice }) => [player, dice]))
    },
    get state() {
      return state
    },
    hand: (player) => game.privateView(state, player),
    /** The reason why this action would be refused, or null. Nothing is changed. */
    refusal(player, action) {
      const result = game.apply(state, player, action, () => 0)
      return isRefusal(result) ? result.refused : null
    },
    play(player, action, ...faces: number[]) {
      const result = game.apply(state, player, action, loaded(...faces))
      if (isRefusal(result)) throw new Error(`${action.type} was refused: ${result.refused}`)
      state = result
      return this
    },
    next(ring = players) {
      state = game.nextRound(state, ring)
      return this
    },
  }
}

/** Liar's Dice with these hands already rolled, written as digits. */
export function dealt(hands: Record<string, string>, rules = {}) {
  const stakes = Object.entries(hands).map(([player, hand]) => [player, hand.length])
  return rollAll(sit('liars-dice', Object.fromEntries(stakes), rules), hands)
}

export function rollAll(table: ReturnType<typeof sit>, hands: Record<string, string>) {
  for (const [player, hand] of Object.entries(hands)) {
    if (hand) table.play(player, { type: 'roll' }, ...[...hand].map(Number))
  }
  return table
}

export const bid = (count, face) => ({ type: 'bid', count, face })
export const roll = { type: 'roll' }
export const challenge = { type: 'challenge' }
