import type { Match, TournamentView } from '#shared/protocol/tournament'
import { heatsAfter } from '#shared/schedule/plan'
import { paginate } from './cycle'

const COLUMNS = 4
const ROWS = 9

export interface BracketColumn {
  /** From 1. */
  readonly heat: number
  readonly final: boolean
  readonly players: number
  readonly tables: number
  /** How many lists wide it is. */
  readonly width: number
  /** A table that has not been drawn yet is null. */
  readonly pages: readonly (readonly (Match | null)[])[]
}

/** The heats around the current one, and the final. The largest takes any spare width. */
export function bracketOf({ heats, heat, tableSize }: TournamentView): BracketColumn[] {
  const drawn = heats.map((matches) => ({
    players: matches.flatMap((match) => match.players).length,
    slots: matches,
  }))
  const planned = heatsAfter(heats.at(-1)?.length ?? 0, tableSize).map(({ players, tables }) => ({
    players,
    slots: Array<null>(tables).fill(null),
  }))
  const all = [...drawn, ...planned]
  const first = Math.max(0, Math.min(heat - 2, all.length - COLUMNS))
  const shown = all
    .map((each, index) => ({ ...each, heat: index + 1, final: index === all.length - 1 }))
    .slice(first)
    .filter(({ final }, index) => final || index < COLUMNS - 1)

  return shown.map(({ slots, ...column }, index) => {
    const room = index === 0 ? COLUMNS - shown.length + 1 : 1
    const width = Math.max(1, Math.min(room, Math.ceil(slots.length / ROWS)))
    const pages = paginate<Match | null>(slots, ROWS * width)
    return { ...column, tables: slots.length, width, pages }
  })
}
