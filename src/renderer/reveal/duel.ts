import { seatsOf, type PublicView, type Said } from '#shared/games/index'
import { stakeOf } from '#shared/games/lineup'
import { seatsAfter, type Chips } from '#shared/games/spec'
import type { GameMessage } from '#shared/protocol/game'
import type { Reveal } from '#ui/games/game'
import { lastSaid } from '#ui/games/index'
import type { Floor, Place } from './floor'

/** Who called on whom, and about what. Only `reveal` tells the result. */
export interface Duel {
  readonly reveal: Reveal
  readonly said: Said
  readonly caller: string
  readonly speaker: string
  /** What everyone started the game with. */
  readonly startedWith: number
  stakeOf(player: string): number
  /** Before the payment. Only a scored game has them. */
  readonly chips: Chips | null
}

export function duelOf(game: GameMessage): Duel | null {
  const { reveal, rules, chips } = game.public
  const said = lastSaid(game)
  if (!reveal || !said) return null
  const seats = seatsOf(game)
  return {
    reveal,
    said,
    chips,
    caller: reveal.caller,
    speaker: said.player,
    startedWith: stakeOf({ game: game.game, rules }),
    stakeOf: (player) => seats.find((seat) => seat.player === player)?.stake ?? 0,
  }
}

/** Everyone's place. The onlookers stand in the order in which their cups lift. */
export function placesOn(
  floor: Floor,
  { seats }: PublicView,
  { caller, speaker }: Pick<Duel, 'caller' | 'speaker'>,
): Map<string, Place> {
  const onlookers = seatsAfter<{ player: string }>(seats, speaker).filter(
    ({ player }) => player !== caller && player !== speaker,
  )
  return new Map([
    ...onlookers.map(({ player }, nth) => [player, floor.onlookers[nth] ?? floor.caller] as const),
    [caller, floor.caller],
    [speaker, floor.speaker],
  ])
}
