import { ringAt, type Engine } from '#main/engine/index'
import { USUAL_TERMS } from '#shared/protocol/rounds'
import { lengthOf, wholeNight } from '#shared/rounds/timetable'
import { HOST, openRoom, roomOf, seatGuest } from './guests'
import { mean, meetTarget, type Run } from './targets'

const PLANNED = lengthOf(wholeNight(USUAL_TERMS)) * 60_000
/** The share of guests who come after the start, at any time in the first half of the night. */
const LATECOMERS = 0.1
/** Of calls to a table: those never answered, and those answered only after the deal. */
const [NO_SHOWS, SLOW] = [0.05, 0.1]
/** The share of guests who are in teams, of four. */
const IN_TEAMS = 0.4

export interface NightRun extends Run {
  /** From each deal to its bell, the share of time that guests who had checked in had no seat. */
  readonly outOfPlay: number
  /** The share of pairs at a table who had met in an earlier round. */
  readonly repeats: number
}

function repeatsIn({ night }: Engine): number {
  const pairs = night.results
    .all()
    .filter(({ score }) => !score?.final)
    .flatMap(({ seats }) =>
      seats.flatMap((a) =>
        seats.flatMap((b) => (a.player < b.player ? `${a.player} ${b.player}` : [])),
      ),
    )
  return 1 - new Set(pairs).size / pairs.length
}

/** One night on the usual terms. Staff act only when the final is waiting for them. */
export async function simulateNight(
  guests: number,
  moveSeconds: number,
  seed: number,
): Promise<NightRun> {
  const simulation = openRoom(seed, moveSeconds)
  const { engine, clock, rng } = simulation
  const { night } = engine
  function walk(): number | null {
    const draw = rng()
    if (draw < NO_SHOWS) return null
    return draw < NO_SHOWS + SLOW ? 180 + 240 * rng() : 10 + 80 * rng()
  }

  const punctual = guests - Math.round(guests * LATECOMERS)
  for (let nth = 0; nth < guests; nth++) {
    const arrive = (): string => seatGuest(simulation, `Guest ${nth + 1}`, walk)
    if (nth >= punctual) clock.after((rng() * PLANNED) / 2, arrive)
    else if (nth >= guests * IN_TEAMS) arrive()
    else
      engine.execute(HOST, { type: 'team', fields: { player: arrive(), name: `Team ${nth >> 2}` } })
  }

  let [present, seated, over] = [0, 0, false]
  function sample(): void {
    const { event, rounds, players } = roomOf(engine)
    over = event?.stage === 'over'
    if (rounds?.held) engine.execute(HOST, { type: 'start-round', fields: {} })
    if (event?.stage === 'play' && !event.rung) {
      const rings = new Set(
        night.tables.all().flatMap((table) => (table.over ? [] : ringAt(table))),
      )
      const here = players.filter(({ entry, standIn }) => entry !== 'called' && !standIn)
      present += here.length
      seated += here.filter(({ id }) => rings.has(id)).length
    }
    clock.after(5000, sample)
  }

  engine.execute(HOST, { type: 'rounds', fields: {} })
  sample()
  await clock.runUntil(() => over)
  engine.stop()
  return {
    length: clock.now() / PLANNED,
    outOfPlay: 1 - seated / present,
    repeats: repeatsIn(engine),
  }
}

const REPEATS = { fromGuests: 60, most: 0.03 }

export function nightsMeetTarget(guests: number, runs: readonly NightRun[]): boolean {
  const mixed =
    guests < REPEATS.fromGuests || mean(runs.map(({ repeats }) => repeats)) <= REPEATS.most
  return mixed && meetTarget(runs)
}
