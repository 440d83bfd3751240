import { lowestBids, standingBid } from '#shared/games/liars-dice/bidding'
import { bidOdds } from '#shared/games/liars-dice/odds'
import type { Bid } from '#shared/games/liars-dice/view'
import { gameComponent, type Translate } from '#ui/games/game'
import { bidWords } from '#ui/games/liars-dice/words'
import type { Move } from '../../own-moves'
import type { CoachGame, Judgement } from '../game'
import Lesson from './Lesson.vue'

function judge({ seat, action }: Move<'liars-dice'>, t: Translate): Judgement | null {
  const { hand, public: view } = seat
  if (!hand || action.type === 'roll') return null
  const standing = standingBid(view)
  const holds = (bid: Bid): number => bidOdds(view, hand, bid).holds
  const did = (message: string, bid: Bid): string => t(message, { bid: bidWords(bid, t) }, 1)

  if (action.type === 'bid') {
    const bid = { did: did('review.bid', action), chance: holds(action) }
    // A safe opening is there for anyone, so it earns little credit.
    if (!standing)
      return { ...bid, odds: 'review.opening', margin: Math.min(0.1, bid.chance - 0.5) }
    const other = 1 - holds(standing)
    return { ...bid, odds: 'review.raise', other, margin: bid.chance - other }
  }

  const raises = lowestBids(view).map(holds)
  if (!standing || (action.type === 'challenge' && raises.length === 0)) return null
  const other = Math.max(0, ...raises)
  const exact = action.type === 'exact'
  const chance = exact ? bidOdds(view, hand, standing).exact : 1 - holds(standing)
  return {
    did: did(exact ? 'review.calledExact' : 'review.challenged', standing),
    odds: 'review.call',
    chance,
    other,
    margin: chance - other,
  }
}

export const liarsDice: CoachGame<'liars-dice'> = { Lesson: gameComponent(Lesson), judge }
