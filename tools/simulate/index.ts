// npm run simulate: plays whole parties and nights of Rounds through the real engine, on a clock that jumps.

import { parseArgs } from 'node:util'
import * as v from 'valibot'
import { LIMITS } from '#shared/limits'
import { PARTY_MINUTES } from '#shared/protocol/event'
import { report, showProgress } from '../progress'
import { simulateParty, type PartyPlan } from './party'
import { nightsMeetTarget, simulateNight } from './rounds'
import { mean, meetTarget, TARGET, type Run } from './targets'

const USAGE = `Usage: npm run simulate -- [--players 4,8,12,20] [--minutes 30,60,120] [--seconds 5,8,12]
                          [--parties 20] [--guests 6,24,60,500] [--nights 3] [--only parties|rounds] [--seed 1]
Plays that many parties (1 to 1000) for each mix of players (2 to ${LIMITS.table}), minutes (${PARTY_MINUTES.least} to ${PARTY_MINUTES.most})
and seconds a move (1 to 30). Then plays that many nights of Rounds (1 to 1000) for each mix of
guests (3 to ${LIMITS.night}) and seconds. It fails if a night, or a party of ${TARGET.fromMinutes} minutes or more, misses a target.`

const within = (least: number, most: number) =>
  v.pipe(v.string(), v.transform(Number), v.integer(), v.minValue(least), v.maxValue(most))
const list = (least: number, most: number) =>
  v.pipe(
    v.string(),
    v.transform((text) => text.split(',')),
    v.array(within(least, most)),
  )

const Options = v.object({
  players: v.optional(list(2, LIMITS.table), '4,8,12,20'),
  minutes: v.optional(list(PARTY_MINUTES.least, PARTY_MINUTES.most), '30,60,120'),
  seconds: v.optional(list(1, 30), '5,8,12'),
  parties: v.optional(within(1, 1000), '20'),
  guests: v.optional(list(3, LIMITS.night), '6,24,60,500'),
  nights: v.optional(within(1, 1000), '3'),
  only: v.optional(v.picklist(['parties', 'rounds'])),
  seed: v.optional(within(1, 1e9), '1'),
})
type Options = v.InferOutput<typeof Options>

function readOptions(): Options | null {
  const flags = Object.keys(Options.entries).map((name) => [name, { type: 'string' }] as const)
  try {
    return v.parse(Options, parseArgs({ options: Object.fromEntries(flags) }).values)
  } catch {
    return null
  }
}

const percent = (share: number): string => `${(share * 100).toFixed(1)}%`
const row = (cells: (string | number)[]): string =>
  cells
    .map((cell, nth) => String(cell).padEnd(nth < 3 ? 9 : 20))
    .join('')
    .trimEnd()

function outOfPlayCell(runs: readonly Run[]): string {
  const shares = runs.map(({ outOfPlay }) => outOfPlay)
  return `${percent(mean(shares))} (${percent(Math.max(...shares))})`
}

/** Plays that many times, each from a seed of its own. */
async function repeat<T>(
  label: string,
  times: number,
  seed: number,
  play: (seed: number) => Promise<T>,
): Promise<T[]> {
  const runs: T[] = []
  while (runs.length < times) {
    showProgress(label, runs.length / times)
    runs.push(await play(seed * 1000 + 2 * runs.length))
  }
  return runs
}

/** Returns whether it met the targets that apply to it. */
async function playParties(plan: PartyPlan, { parties, seed }: Options): Promise<boolean> {
  const label = `${plan.players} players, ${plan.minutes} minutes`
  const runs = await repeat(label, parties, seed, (each) => simulateParty(plan, each))
  const lengths = runs.map(({ length }) => length * plan.minutes)
  const met = plan.minutes < TARGET.fromMinutes || meetTarget(runs)
  report(
    row([
      ...[plan.players, plan.minutes, plan.moveSeconds],
      `${Math.min(...lengths).toFixed(1)} to ${Math.max(...lengths).toFixed(1)}`,
      outOfPlayCell(runs),
      percent(mean(runs.map(({ leaderWon }) => Number(leaderWon)))),
      met ? '' : 'MISSED',
    ]),
  )
  return met
}

async function playNights(
  guests: number,
  seconds: number,
  { nights, seed }: Options,
): Promise<boolean> {
  const runs = await repeat(`${guests} guests`, nights, seed, (each) =>
    simulateNight(guests, seconds, each),
  )
  const lengths = runs.map(({ length }) => length)
  const met = nightsMeetTarget(guests, runs)
  report(
    row([
      ...[guests, '', seconds],
      `${percent(Math.min(...lengths))} to ${percent(Math.max(...lengths))}`,
      outOfPlayCell(runs),
      percent(mean(runs.map(({ repeats }) => repeats))),
      met ? '' : 'MISSED',
    ]),
  )
  return met
}

/** Like `runParties`, it returns how many rows missed a target. */
async function runNights(options: Options): Promise<number> {
  report(`${options.nights} nights of Rounds a row, seed ${options.seed}`)
  report(
    row(['Guests', '', 'Seconds', 'Length, of plan', 'Out of play (most)', 'Repeat opponents']),
  )
  let missed = 0
  for (const guests of options.guests)
    for (const seconds of options.seconds)
      if (!(await playNights(guests, seconds, options))) missed++
  return missed
}

async function runParties(options: Options): Promise<number> {
  report(`${options.parties} parties a row, seed ${options.seed}`)
  report(
    row([
      'Players',
      'Minutes',
      'Seconds',
      'Length in minutes',
      'Out of play (most)',
      'Leader wins',
    ]),
  )
  let missed = 0
  for (const players of options.players)
    for (const minutes of options.minutes)
      for (const moveSeconds of options.seconds)
        if (!(await playParties({ players, minutes, moveSeconds }, options))) missed++
  return missed
}

async function run(options: Options): Promise<number> {
  const parties = options.only === 'rounds' ? 0 : await runParties(options)
  const nights = options.only === 'parties' ? 0 : await runNights(options)
  return parties + nights > 0 ? 1 : 0
}

const options = readOptions()
if (!options) console.error(USAGE)
process.exitCode = options ? await run(options) : 2
