// Apart from lineup.ts, so that pages do not carry the hub's refusals.
import { refuse, type Refusal } from '../refusals'
import { specOf, type GameId, type Lineup } from './index'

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
  const switched: Record<string, unknown> = {}
  for (const [name, given] of Object.entries(rules ?? {})) {
    const values = choices.get(name)
    if (!values) return refuse('no-such-rule', `The rules are ${[...choices.keys()].join(', ')}.`)
    const value = values.find((each) => each === given || spelled(each) === given)
    if (value === undefined) return refuse('no-such-rule', `${name} takes ${values.join(', ')}.`)
    switched[name] = value
  }
  return { game, rules: { ...base, ...switched } }
}

function spelled(value: unknown): unknown {
  if (typeof value !== 'boolean') return value
  return value ? 'on' : 'off'
}
