import { REVEAL_BEATS } from '#shared/pace'
import { isRight, type GameMessage } from '#shared/protocol/game'
import type { Mood } from '#ui/cast/moods'
import { uiGame } from '#ui/games/index'
import { placesOn, type Duel } from './duel'
import type { Floor, Place } from './floor'
import type { TimedDie } from './games/game'
import { revealGame } from './games/index'

/** One seat's part in a reveal. */
export interface RevealSeat {
  readonly player: string
  readonly role: 'caller' | 'speaker' | 'onlooker'
  readonly place: Place
  readonly hand: readonly TimedDie[]
  /** What the player had before the round, and what it wins or costs them. */
  readonly stake: number
  readonly change: number
  /** Whether their vote was right. Null if they did not vote. */
  readonly votedRight: boolean | null
  /** How they take the verdict. */
  readonly reaction: Mood
  /** In the reveal's progress: when the seat is set up, and when it reacts. */
  readonly readyAt: number
  readonly reactsAt: number
}

/** Drawing twenty cups at once drops frames, so they are set up one by one behind the face-off. */
export const SETTING_UP = { from: 0.1, to: REVEAL_BEATS.count - 0.02 }
/** How long the verdict takes to go round the onlookers. */
const RIPPLE = 0.1

const ONLOOKING: readonly Mood[] = ['laugh', 'gasp', 'idle']

export function revealSeats(
  game: GameMessage,
  { duel, floor, held }: { duel: Duel; floor: Floor; held: boolean },
): RevealSeat[] {
  const view = game.public
  const places = placesOn(floor, view, duel)
  return [...places].map(([player, place], nth) => {
    const share = (nth + 1) / places.size
    const role =
      player === duel.caller ? 'caller' : player === duel.speaker ? 'speaker' : 'onlooker'
    const change = uiGame(game.game).change(view, player)
    const vote = game.jury?.[player]
    const spared = role === 'onlooker' ? ONLOOKING[(nth + view.round) % ONLOOKING.length] : 'smug'
    return {
      ...{ player, role, place, change },
      hand: revealGame(game.game).hand(view, player),
      stake: duel.stakeOf(player),
      votedRight: vote ? isRight(vote, held) : null,
      reaction: change < 0 ? 'busted' : (spared ?? 'idle'),
      readyAt: SETTING_UP.from + share * (SETTING_UP.to - SETTING_UP.from),
      reactsAt: REVEAL_BEATS.verdict + (role === 'onlooker' ? share * RIPPLE : 0),
    }
  })
}

/** Until the verdict, a mood owes nothing to the dice. */
export function moodOf({ role, stake, reaction }: RevealSeat, decided: boolean): Mood {
  if (stake === 0) return 'ghost'
  if (decided) return reaction
  return role === 'speaker' ? 'sweat' : 'idle'
}
