import type { Award } from '#shared/protocol/game'
import type { Feat, GameLog } from '../records/tables'

/** Keeps each player's best feat, the most remarkable first. The earlier of two equals stays ahead. */
export function withFeat(feats: readonly Feat[], feat: Feat): Feat[] {
  return [...feats, feat]
    .sort((a, b) => b.merit - a.merit)
    .filter(({ player }, nth, all) => all.findIndex((it) => it.player === player) === nth)
}

/** Smoothed, so that nine truths in ten beat one in one. */
const trust = ({ truths, of }: GameLog['honesty'][string]): number => (truths + 1) / (of + 2)

/** For each award, everyone who stayed and could fairly have it, the most deserving first. */
export function shortlists({ bluff, call, honesty, absences }: GameLog): Award[][] {
  const feats = (kind: 'boldest-bluff' | 'sharpest-call', all: readonly Feat[]): Award[] =>
    all.map(({ player, round, said }) => ({ kind, player, round, said }))
  const trusted = Object.entries(honesty)
    .filter(([, record]) => trust(record) > 1 / 2)
    .sort(([, a], [, b]) => trust(b) - trust(a))
    .map(([player, record]): Award => ({ kind: 'most-trustworthy', player, ...record }))
  return [feats('boldest-bluff', bluff), feats('sharpest-call', call), trusted].map((list) =>
    list.filter(({ player }) => !absences[player]),
  )
}

export function awardsOf(log: GameLog): Award[] {
  return handOut(shortlists(log))
}

interface Handout<Prize> {
  readonly awards: Prize[]
  /** How many more deserving players were passed over. */
  readonly passedOver: number
}

/** One from each list, to as many different people as the facts allow, and then to the most deserving. */
export function handOut<Prize extends { player: string }>(candidates: Prize[][]): Prize[] {
  const lists = candidates.filter((list) => list.length > 0)
  const winnersOf = ({ awards }: Handout<Prize>): number =>
    new Set(awards.map(({ player }) => player)).size
  let handouts: Handout<Prize>[] = [{ awards: [], passedOver: 0 }]
  for (const list of lists) {
    // The other awards can take no more than one player each.
    const contenders = list.slice(0, lists.length)
    handouts = handouts.flatMap(({ awards, passedOver }) =>
      contenders.map((award, nth) => ({
        awards: [...awards, award],
        passedOver: passedOver + nth,
      })),
    )
  }
  handouts.sort((a, b) => winnersOf(b) - winnersOf(a) || a.passedOver - b.passedOver)
  return handouts[0]?.awards ?? []
}
