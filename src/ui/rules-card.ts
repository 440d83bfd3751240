import type { GameId, Lineup } from '#shared/games/index'
import { departures, type SwitchValue } from './i18n/rule-words'

interface Card {
  /** Keys under `rules-card.<game>`. They hold under every house rule. */
  readonly steps: readonly string[]
  /** Switches that tables settle differently, so the card states them even when they are classic. */
  readonly stated: readonly string[]
}

const CARDS: Readonly<Record<GameId, Card>> = {
  'liars-dice': { steps: ['roll', 'bid', 'raise', 'challenge', 'win'], stated: ['ones'] },
  bash: { steps: ['throw', 'order', 'announce', 'answer', 'challenge'], stated: ['truth'] },
}

/** What the rules card says: the game's steps, then the switches that a player needs to know. */
export function rulesCard(lineup: Lineup): {
  steps: readonly string[]
  switches: [string, SwitchValue][]
} {
  const { steps, stated } = CARDS[lineup.game]
  const shown = [...stated, ...departures(lineup).map(([rule]) => rule)]
  return { steps, switches: Object.entries(lineup.rules).filter(([rule]) => shown.includes(rule)) }
}
