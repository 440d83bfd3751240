import { guests, startNight } from './night'
import { bid, challenge, roll } from './rounds'

export const MINUTE = 60_000
export const INTERLUDE = 20_000

/** A party on the engine alone, in its first interlude. No turn timer runs unless it is `timed`. */
export function openParty(who: number | (string | string[])[], options: any = {}) {
  const { minutes = 60, timed = false, ...rest } = options
  const names = typeof who === 'number' ? guests(who) : who
  const evening = startNight(names, rest)
  if (!timed) evening.host('configure', { turnTimer: 0 })
  const began = evening.clock.now()
  const refusal = evening.host('party', { minutes })
  if (refusal) throw new Error(`Refused: ${refusal}`)
  return withPartyMoves(evening, began)
}

/** The same, with its first game dealt. */
export async function startParty(who, options = {}) {
  const party = openParty(who, options)
  await party.clock.advance(INTERLUDE)
  return party
}

export function withPartyMoves(evening: ReturnType<typeof startNight>, began: number) {
  const { engine, night, clock, host, game, room, act } = evening
  const event = () => room().event
  const ring = (table = 1): string[] => game(table).public.seats.map(({ player }) => player)

  /** The player on turn says something that is sure to be true, or all but sure to be false. */
  function speak(truth: boolean, table = 1) {
    const { active, game: id } = game(table)
    if (id === 'bash') act(active, { type: 'clear' })
    act(active, roll)
    const { hand } = game(table, active).private[active]
    const thrown = Math.max(...hand) * 10 + Math.min(...hand)
    const all = game(table).public.seats.reduce((sum, { dice }) => sum + dice, 0)
    const move =
      id === 'bash'
        ? { type: 'announce', score: truth ? thrown : 21 }
        : truth
          ? bid(1, Math.max(2, ...hand))
          : bid(all, 6)
    const refusal = act(active, move)
    if (refusal) throw new Error(`Refused: ${refusal}`)
    return active
  }

  function call(table = 1, action = challenge) {
    const { active, game: id } = game(table)
    if (id !== 'bash') act(active, roll)
    const refusal = act(active, action)
    if (refusal) throw new Error(`Refused: ${refusal}`)
    return active
  }

  /** The opener speaks and is challenged, and the reveal is skipped. */
  function hand(truth: boolean, table = 1) {
    const [speaker, caller] = [speak(truth, table), call(table)]
    host('skip', { table })
    return { speaker, caller }
  }

  /** Ends the game in play and deals the next, until this one has been dealt. */
  function skipTo(number: number) {
    while (event().game < number || event().stage === 'between')
      host(event().stage === 'between' ? 'skip' : 'end', { table: undefined })
  }

  /** Kills the hub, and starts it again after this long. */
  function restart(later: number) {
    const saved = JSON.parse(JSON.stringify(engine.snapshot()))
    engine.stop()
    clock.shift(later)
    const again = startNight([], { saved, clock, seed: 99 })
    for (const { token } of night.devices.all()) again.phone(token)
    return withPartyMoves({ ...again, ids: evening.ids }, began)
  }

  return {
    ...evening,
    ...{ event, ring, speak, call, hand, skipTo, restart },
    /** Seconds from the start of the party to the bell. */
    bell: () => (event().bellAt - began) / 1000,
    waitUntil: (seconds: number) => clock.advance(began + seconds * 1000 - clock.now()),
    points: () => Object.fromEntries(event().standings.map((it) => [it.player, it.points])),
  }
}
