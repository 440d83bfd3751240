// npm run arena: plays the computer players against fixed styles and each other.

import { parseArgs } from 'node:util'
import { stakeOf } from '#shared/games/lineup'
import { report, showProgress } from '../progress'
import { interval, playMatch } from './match'
import { ROWS, TIMED, type Row } from './rows'
import { timeSharks } from './timing'

const USAGE = `Usage: npm run arena -- [--games 2000] [--hours 2] [--seed 1] [WORDS...]
Runs the rows whose names hold any of the words, such as bash, "v Odds" or timing.
A shark plays each row twice: as a stranger in every game, and remembering its rivals for as
many games as quick players get through in --hours.`

const SLOWEST_MS = 20

function readOptions() {
  try {
    const { values, positionals } = parseArgs({
      allowPositionals: true,
      options: {
        games: { type: 'string', default: '2000' },
        hours: { type: 'string', default: '2' },
        seed: { type: 'string', default: '1' },
      },
    })
    if (!Object.values(values).every((value) => /^[1-9]\d*$/.test(value))) return null
    const words = positionals.map((word) => word.toLowerCase())
    const wanted = (name: string) =>
      words.length === 0 || words.some((word) => name.toLowerCase().includes(word))
    return {
      games: Number(values.games),
      hours: Number(values.hours),
      seed: Number(values.seed),
      wanted,
    }
  } catch {
    return null
  }
}

type Options = NonNullable<ReturnType<typeof readOptions>>

const percent = (share: number): string => (share * 100).toFixed(1)

/** Fixed here, so that the rows stay comparable when the lobby's estimate changes. */
function quickGameSeconds({ lineup, entrants: { length: players } }: Row): number {
  const rounds = players * stakeOf(lineup) - Math.max(1, stakeOf(lineup) / 2)
  return rounds * (lineup.game === 'bash' ? 38 : 28 + 2.5 * players)
}

/** Returns whether the row won what it must. */
async function playRow(row: Row, { games, hours, seed }: Options): Promise<boolean> {
  const night = Math.ceil((hours * 3600) / quickGameSeconds(row))

  async function column(label: string, night: number): Promise<[number, string]> {
    const progress = (done: number) => showProgress(`${row.name}${label}`, done)
    const wins = await playMatch({ ...row, games, night, seed, progress })
    const [low, high] = interval(wins, games).map(percent)
    return [wins / games, `${percent(wins / games)}% (${low} to ${high})`.padEnd(24)]
  }

  const learns = row.entrants.includes('shark')
  const first = await column('', 1)
  const [share, cell] = learns ? await column(', over a night', night) : first
  const goals = (['must', 'aim'] as const).flatMap((goal) =>
    row[goal] ? [`${goal} ${percent(row[goal])}: ${share >= row[goal] ? 'met' : 'MISSED'}`] : [],
  )
  report(
    `${row.name.padEnd(32)}${first[1]}${(learns ? `${cell}${night} games` : '').padEnd(36)}${goals.join(', ')}`,
  )
  return share >= (row.must ?? 0)
}

async function run(options: Options): Promise<number> {
  const rows = ROWS.filter((row) => options.wanted(row.name))
  const timed = TIMED.filter((row) => options.wanted(row.name))
  if (rows.length + timed.length === 0) return showUsage()

  // First, while the code is still cold, as it is in a night's first game.
  for (const { name, lineup, games } of timed) {
    const progress = (done: number) => showProgress(name, done)
    const { clock, cpu } = await timeSharks(lineup, games, options.seed, progress)
    const at = (times: number[], share: number) =>
      times[Math.floor(times.length * share)]!.toFixed(1)
    report(
      `${name}: ${clock.length} decisions at a table of 20, median ${at(clock, 0.5)} ms, ` +
        `99th percentile ${at(clock, 0.99)} ms (CPU ${at(cpu, 0.99)} ms; limit ${SLOWEST_MS} ms)`,
    )
  }

  if (rows.length > 0) {
    report(`\nGames won of ${options.games}, with 95% intervals, seed ${options.seed}`)
    report(`${' '.repeat(32)}${'As strangers'.padEnd(24)}Over nights of ${options.hours} hours`)
  }
  let missed = 0
  for (const row of rows) if (!(await playRow(row, options))) missed++
  return missed > 0 ? 1 : 0
}

function showUsage(): number {
  console.error(USAGE)
  return 2
}

const options = readOptions()
process.exitCode = options ? await run(options) : showUsage()
