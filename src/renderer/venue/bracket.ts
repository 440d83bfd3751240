import type { Match, TournamentView } from '#shared/protocol/tournament'
import { heatsToCome } from '#shared/schedule/plan'
import { paginate } from './slideshow'

const COLUMNS = 4
const ROWS = 9

/** A table, a player who was reinstated into a heat yet to be drawn, or a table of such a heat. */
type Slot = { readonly match?: Match; readonly through?: string | null }

export interface BracketColumn {
  /** From 1. */
  readonly heat: number
  readonly final: boolean
  readonly players: number
  readonly tables: number
  /** How many lists wide it is. */
  readonly width: number
  readonly pages: readonly (readonly Slot[])[]
}

/** The heats around the current one, and the final. The largest takes any spare width. */
export function bracketOf(tournament: TournamentView): BracketColumn[] {
  const { heats, heat, byes } = tournament
  const drawn = heats.map((matches) => ({
    players: matches.flatMap((match) => match.players).length,
    tables: matches.length,
    slots: matches.map((match): Slot => ({ match, through: match.winner })),
  }))
  // The final to come has the crown in place of its one table.
  const planned = heatsToCome(tournament).map(({ players, tables }, nth) => ({
    players,
    tables,
    slots: [
      ...(nth === 0 ? byes : []).map((through) => ({ through })),
      ...Array<Slot>(tables > 1 ? tables : 0).fill({}),
    ],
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
    return { ...column, width, pages: paginate<Slot>(slots, ROWS * width) }
  })
}
