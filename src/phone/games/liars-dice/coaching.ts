import { biddingOf, lowestBids } from '#shared/games/liars-dice/bidding'
import type { LiarsDiceView } from '#shared/games/liars-dice/view'
import { biddingGlosses, exactGloss, gloss } from '#ui/games/liars-dice/glosses'

/** The messages that explain this round's unusual words. A newcomer gets them all. */
export function glossesOf(view: LiarsDiceView, newcomer: boolean): string[] {
  if (view.palifico) return [gloss('palifico')]
  return newcomer ? biddingGlosses(view) : []
}

interface Moment {
  readonly newcomer: boolean
  readonly onTurn: boolean
  /** Whether an exact call is on offer. */
  readonly exact: boolean
  /** The face that is picked for a bid. */
  readonly face?: number
}

/** The one message that there is room for beside the controls, if any is needed. */
export function promptOf(view: LiarsDiceView, { newcomer, onTurn, exact, face }: Moment): string {
  const dudo = view.rules.ones === 'dudo'
  if (view.palifico) return gloss('palifico')
  if (dudo && face === 1) return gloss('dudo')
  if (exact && (newcomer || !onTurn)) return exactGloss(view)
  if (!newcomer) return ''
  if (!onTurn) return biddingOf(view).wild ? 'liars-dice.prompt-wild' : 'liars-dice.prompt-plain'
  if (dudo && lowestBids(view)[0]?.face === 1) return gloss('dudo')
  return view.bids.length > 0 ? 'liars-dice.prompt-raise' : 'liars-dice.prompt-open'
}
