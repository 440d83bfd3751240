import { biddingOf, lowestBids, standingBid } from '#shared/games/liars-dice/bidding'
import { withDice } from '#shared/games/liars-dice/seats'
import type { LiarsDiceView } from '#shared/games/liars-dice/view'
import { biddingGlosses, gloss } from '#ui/games/liars-dice/glosses'
import type { TableTalk } from '../talk'

function ask(view: LiarsDiceView, active: string, shake: boolean): string {
  if (!view.rolled.includes(active)) return shake ? 'shake' : 'roll'
  if (view.bids.length === 0) return 'open'
  return lowestBids(view).length > 0 ? 'raise' : 'challenge'
}

function hints(view: LiarsDiceView): string[] {
  const opened = view.bids.length > 0
  if (view.palifico) return opened ? [gloss('palifico')] : []
  if (view.round > 1) return []
  if (!opened) return [biddingOf(view).wild ? 'liars-dice.hint.openWild' : 'liars-dice.hint.open']
  const glosses = biddingGlosses(view)
  return glosses.length > 0 ? glosses : ['liars-dice.hint.raise']
}

export const talk: TableTalk<'liars-dice'> = {
  opening(view, shake) {
    if (view.palifico) {
      return { headline: 'liars-dice.opening.palifico', glosses: [gloss('palifico')] }
    }
    const rolling = withDice(view.seats).length > view.rolled.length
    const glosses = [...biddingGlosses(view), ...(view.rules.palifico ? [gloss('palifico')] : [])]
    return {
      headline: `liars-dice.opening.${rolling ? (shake ? 'shake' : 'roll') : 'peek'}`,
      glosses: view.round === 1 ? glosses : [],
    }
  },

  bubble(view) {
    const digits = String(standingBid(view)?.count ?? 0).length
    return { says: 'liars-dice.says', size: [190, 176][digits - 1] ?? 160, flat: false }
  },

  prompt: (view, active, shake) => ({
    ask: `liars-dice.ask.${ask(view, active, shake)}`,
    hints: hints(view),
  }),
}
