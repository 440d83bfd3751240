import { specOf, type Lineup } from '#shared/games/index'
import { LIMITS } from '#shared/limits'
import type { Bots } from '#shared/bots'
import { playMatch, type Entrant } from './match'

/** Milliseconds for each decision, in order of length. CPU time includes the runtime's own threads. */
export interface Timing {
  readonly clock: number[]
  readonly cpu: number[]
}

/** Times every real choice of ten sharks and ten regulars, from a cold start to the last die. */
export async function timeSharks(
  lineup: Lineup,
  games: number,
  seed: number,
  progress: (done: number) => void,
): Promise<Timing> {
  const timing: Timing = { clock: [], cpu: [] }
  const around = (bots: Bots): Bots => ({
    ...bots,
    async choose(question) {
      const counts =
        question.level === 'shark' && specOf(lineup.game).legalActions(question.seat).length > 1
      const [started, used] = [performance.now(), process.cpuUsage()]
      const action = await bots.choose(question)
      if (!counts) return action
      const { user, system } = process.cpuUsage(used)
      timing.clock.push(performance.now() - started)
      timing.cpu.push((user + system) / 1000)
      return action
    },
  })
  const entrants = Array.from({ length: LIMITS.table }, (_, seat): Entrant =>
    seat % 2 ? 'regular' : 'shark',
  )
  await playMatch({ lineup, entrants, games, night: games, seed, progress, around })
  for (const times of Object.values(timing)) times.sort((a: number, b: number) => a - b)
  return timing
}
