import type {
  DiceSeat,
  LiarsDiceReveal,
  LiarsDiceRules,
  PlacedBid,
} from '#shared/games/liars-dice/view'
import type { Hand } from '#shared/games/spec'

export interface LiarsDiceState {
  readonly rules: LiarsDiceRules
  readonly round: number
  readonly seats: readonly DiceSeat[]
  readonly active: string | null
  /** Secret until the reveal. A cup that has not been shaken has no entry. */
  readonly hands: Readonly<Record<string, Hand>>
  readonly bids: readonly PlacedBid[]
  readonly palifico: boolean
  readonly palificoSpent: readonly string[]
  readonly reveal: LiarsDiceReveal | null
}
