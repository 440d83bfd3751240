import { refuse, type Refusal } from '../refusals'
import { specOf, type GameId, type Lineup, type Rules } from './index'

export interface LineupRequest {
  readonly game: GameId
  readonly preset?: string | undefined
  readonly rules?: object | undefined
}

/** A preset, `classic` unless named, with single switches laid over it. */
export function resolveLineup({
  game,
  preset = 'classic',
  rules,
}: LineupRequest): Lineup | Refusal {
  const { presets, switches } = specOf(game)
  const base = new Map(Object.entries(presets)).get(preset)
  if (!base) return refuse('no-such-rule', `The presets are ${Object.keys(presets).join(', ')}.`)

  const choices = new Map<string, readonly unknown[]>(Object.entries(switches))
  const resolved: Record<string, unknown> = { ...base }
  for (const [name, given] of Object.entries(rules ?? {})) {
    const values = choices.get(name)
    if (!values) return refuse('no-such-rule', `The rules are ${[...choices.keys()].join(', ')}.`)
    const value = values.find((each) => each === given || spelled(each) === given)
    if (value === undefined) return refuse('no-such-rule', `${name} takes ${values.join(', ')}.`)
    resolved[name] = value
  }
  return { game, rules: resolved as unknown as Rules }
}

function spelled(value: unknown): unknown {
  if (typeof value !== 'boolean') return value
  return value ? 'on' : 'off'
}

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
