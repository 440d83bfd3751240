import { REVEAL_BEATS } from '#shared/pace'
import { afterPayment, isRight, type GameMessage } from '#shared/protocol/game'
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
  /** Their chips before and after the payment. Only a scored game has them. */
  readonly chips: { readonly before: number; readonly after: number } | null
  /** Whether the verdict falls on them. */
  readonly judged: boolean
  /** Whether their prediction was right. Null if they made none. */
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
  const { public: view, payment } = game
  const places = placesOn(floor, view, duel)
  return [...places].map(([player, place], nth) => {
    const share = (nth + 1) / places.size
    const role =
      player === duel.caller ? 'caller' : player === duel.speaker ? 'speaker' : 'onlooker'
    const change = payment ? 0 : uiGame(game.game).change(view, player)
    const pays = payment?.from === player
    const vote = game.predictions?.[player]
    const spared = role === 'onlooker' ? ONLOOKING[(nth + view.round) % ONLOOKING.length] : 'smug'
    return {
      player,
      role,
      place,
      change,
      hand: revealGame(game.game).hand(view, player),
      stake: duel.stakeOf(player),
      chips: chipsOf(game, player),
      judged: pays || change !== 0,
      votedRight: vote ? isRight(vote, held) : null,
      reaction: pays || change < 0 ? 'busted' : (spared ?? 'idle'),
      readyAt: SETTING_UP.from + share * (SETTING_UP.to - SETTING_UP.from),
      reactsAt: REVEAL_BEATS.verdict + (role === 'onlooker' ? share * RIPPLE : 0),
    }
  })
}

function chipsOf({ public: view, payment }: GameMessage, player: string): RevealSeat['chips'] {
  if (!view.chips || !payment) return null
  return { before: view.chips[player] ?? 0, after: afterPayment(view.chips, payment)[player] ?? 0 }
}

/** Until the verdict, a mood owes nothing to the dice. */
export function moodOf({ role, stake, reaction }: RevealSeat, decided: boolean): Mood {
  if (stake === 0) return 'ghost'
  if (decided) return reaction
  return role === 'speaker' ? 'sweat' : 'idle'
}
