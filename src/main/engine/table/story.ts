import type { PublicView, Said } from '#shared/games/index'
import type { Seat } from '#shared/games/spec'
import type { Award, Story } from '#shared/protocol/game'
import type { Judged } from '../games/game'

interface Feat {
  readonly player: string
  readonly round: number
  readonly said: Said
  /** Higher is more remarkable. */
  readonly merit: number
}

/** What a game's reveals have shown so far. */
export interface GameLog {
  readonly chart: Readonly<Record<string, readonly number[]>>
  /** Who has gone, first out first. */
  readonly exits: readonly (readonly string[])[]
  readonly honesty: Readonly<Record<string, { readonly truths: number; readonly of: number }>>
  readonly bluff: Feat | null
  readonly call: Feat | null
}

export function openLog(seats: readonly Seat[]): GameLog {
  const chart = Object.fromEntries(seats.map(({ player, dice }) => [player, [dice]]))
  return { chart, exits: [], honesty: {}, bluff: null, call: null }
}

export function logReveal(
  log: GameLog,
  { round, reveal }: PublicView,
  judged: Judged<Said>[],
): GameLog {
  const honesty = { ...log.honesty }
  let { bluff, call } = log
  judged.forEach(({ said, held, chance }, index) => {
    const { truths, of } = honesty[said.player] ?? { truths: 0, of: 0 }
    honesty[said.player] = { truths: truths + Number(held), of: of + 1 }
    if (held) return
    // Any bluff that got away beats any that was caught.
    const caught = index === judged.length - 1
    bluff = better(bluff, { player: said.player, round, said, merit: Number(!caught) - chance })
    if (caught && reveal?.right)
      call = better(call, { player: reveal.caller, round, said, merit: chance })
  })
  return { ...log, honesty, bluff, call }
}

function better(best: Feat | null, feat: Feat): Feat {
  return best && best.merit >= feat.merit ? best : feat
}

export function logStakes(log: GameLog, seats: readonly Seat[]): GameLog {
  const chart = Object.entries(log.chart).map(([player, stakes]) => [
    player,
    [...stakes, seats.find((seat) => seat.player === player)?.dice ?? 0],
  ])
  return { ...log, chart: Object.fromEntries(chart) as GameLog['chart'] }
}

export function logExits(log: GameLog, ...groups: (readonly string[])[]): GameLog {
  return { ...log, exits: [...log.exits, ...groups.filter((group) => group.length > 0)] }
}

export function tellStory(log: GameLog, winner: string | null): Story {
  const beaten = log.exits.map((group) => group.filter((player) => player !== winner)).reverse()
  const places = winner ? [[winner], ...beaten.filter((group) => group.length > 0)] : []
  return { places, chart: log.chart, awards: awardsOf(log) }
}

function awardsOf({ bluff, call, honesty }: GameLog): Award[] {
  const feat = (kind: 'boldest-bluff' | 'sharpest-call', won: Feat | null): Award[] =>
    won ? [{ kind, player: won.player, round: won.round, said: won.said }] : []
  // Smoothed, so that nine truths in ten beat one in one.
  const trust = ({ truths, of }: GameLog['honesty'][string]): number => (truths + 1) / (of + 2)
  const trusted = Object.entries(honesty)
    .filter(([, record]) => trust(record) > 1 / 2)
    .sort(([, a], [, b]) => trust(b) - trust(a))
    .slice(0, 1)
    .map(([player, record]): Award => ({ kind: 'most-trustworthy', player, ...record }))
  return [...feat('boldest-bluff', bluff), ...feat('sharpest-call', call), ...trusted]
}
