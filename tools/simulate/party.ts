import { tableView, type Engine } from '#main/engine/index'
import type { TimedEvent } from '#shared/protocol/event'
import { HOST, openRoom, roomOf, seatGuest } from './guests'
import type { Run } from './targets'

export interface PartyPlan {
  readonly players: number
  readonly minutes: number
  readonly moveSeconds: number
}

export interface PartyRun extends Run {
  /** The share of player-time spent with no seat in a game that is being played. */
  readonly outOfPlay: number
  /** Whether someone who led going into the final was crowned. */
  readonly leaderWon: boolean
}

function eventOf(engine: Engine): TimedEvent {
  const { event } = roomOf(engine)
  if (!event) throw new Error('The party did not start')
  return event
}

function seatedIn({ night }: Engine): number {
  const live = night.tables.all().filter(({ over }) => !over)
  return live.reduce((sum, table) => sum + tableView(night, table).public.seats.length, 0)
}

/** One whole party through the real engine, at relaxed pace, with no input from the host. */
export async function simulateParty(plan: PartyPlan, seed: number): Promise<PartyRun> {
  const { players, minutes, moveSeconds } = plan
  const simulation = openRoom(seed, moveSeconds)
  const { engine, clock } = simulation
  for (let nth = 1; nth <= players; nth++) seatGuest(simulation, `Guest ${nth}`)

  let [idle, since, seated] = [0, 0, 0]
  let leaders: string[] = []
  let champions: readonly string[] | null = null
  engine.subscribe((changes) => {
    if (!changes.some(({ collection }) => collection === 'party' || collection === 'results'))
      return
    idle += (players - seated) * (clock.now() - since)
    ;[since, seated] = [clock.now(), seatedIn(engine)]
    const event = eventOf(engine)
    if (event.stage === 'final')
      leaders = event.standings.filter(({ place }) => place === 1).map(({ player }) => player)
    if (event.stage === 'over') champions = event.champions
  })

  engine.execute(HOST, { type: 'party', fields: { minutes } })
  await clock.runUntil(() => champions !== null)
  engine.stop()
  return {
    length: clock.now() / (minutes * 60_000),
    outOfPlay: idle / (players * clock.now()),
    leaderWon: eventOf(engine).champions.some((player) => leaders.includes(player)),
  }
}
