import { specOf, type GameId, type Lineup } from './index'

/** The preset that these rules amount to, whichever way play runs. */
export function presetOf({ game, rules }: Lineup): string | null {
  const given = new Map<string, unknown>(Object.entries(rules))
  const match = Object.entries(specOf(game).presets).find(([, preset]) =>
    Object.entries(preset).every(
      ([name, value]) => name === 'direction' || given.get(name) === value,
    ),
  )
  return match?.[0] ?? null
}

/** What each player starts with. */
export function stakeOf<Id extends GameId>({ game, rules }: Lineup<Id>): number {
  return Number(rules[specOf(game).stake])
}

export function withStake<Id extends GameId>(
  { game, rules }: Lineup<Id>,
  stake: number,
): Lineup<Id> {
  return { game, rules: { ...rules, [specOf(game).stake]: stake } }
}

/** The classic rules as a scored game plays them at this many seats, with `twist` laid over them. */
export function scoredLineup(game: GameId, seats: number, twist: object = {}): Lineup {
  const { presets, scored } = specOf(game)
  const { rules } = withStake({ game, rules: presets.classic }, scored.stake(seats))
  return { game, rules: { ...rules, ...twist } }
}
