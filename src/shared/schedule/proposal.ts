import { specOf, type Lineup } from '../games/index'
import { stakeOf, withStake } from '../games/lineup'
import type { Pace } from '../pace'
import { nightSeconds, type KnockoutSetup } from './plan'

/** Sizes that make a good game and that a bar has furniture for. */
const TABLE_SIZES = [3, 4, 5, 6, 7, 8, 9, 10, 11, 12]
/** Halving the stake is as unwelcome as changing the tables by this many seats. */
const HALVING_IN_SEATS = 3

export interface Proposal extends KnockoutSetup {
  readonly seconds: number
  /** False when even this, the shortest night on offer, overruns. */
  readonly fits: boolean
}

export function stakeChoices({ game }: Lineup): number[] {
  const { switches, stake } = specOf(game)
  return new Map<string, readonly unknown[]>(Object.entries(switches)).get(stake)?.map(Number) ?? []
}

/**
 * If the chosen setup fits the time, the largest stake that fits at the same tables. If not,
 * the smallest change that does. Null when the choice cannot be bettered.
 */
export function propose(
  chosen: KnockoutSetup,
  players: number,
  pace: Pace,
  available: number,
): Proposal | null {
  const weigh = (stake: number, tableSize: number): Proposal => {
    const format = { lineup: withStake(chosen.lineup, stake), tableSize }
    const seconds = nightSeconds(format, players, pace)
    return { ...format, seconds, fits: seconds <= available }
  }
  const change = ({ lineup, tableSize }: KnockoutSetup): number =>
    HALVING_IN_SEATS * Math.abs(Math.log2(stakeOf(lineup) / stakeOf(chosen.lineup))) +
    Math.abs(tableSize - chosen.tableSize)

  const asChosen = weigh(stakeOf(chosen.lineup), chosen.tableSize)
  const sizes = asChosen.fits ? [chosen.tableSize] : [chosen.tableSize, ...TABLE_SIZES]
  const options = stakeChoices(chosen.lineup).flatMap((stake) =>
    sizes.map((size) => weigh(stake, size)),
  )
  const fitting = options.filter((option) => option.fits)
  const best = asChosen.fits
    ? fitting[fitting.length - 1]
    : (fitting.sort((a, b) => change(a) - change(b) || b.seconds - a.seconds)[0] ??
      options.sort((a, b) => a.seconds - b.seconds || change(a) - change(b))[0])
  return best && change(best) > 0 ? best : null
}
