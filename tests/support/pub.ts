import { guests, startNight } from './night'
import { MINUTE, withPartyMoves } from './party'

/** A night of Rounds on the engine alone, in its first gap. No turn timer runs unless it is `timed`. */
export function openPub(who: number | (string | string[])[], options: any = {}) {
  const { terms = {}, before, timed = false, ...rest } = options
  const evening = startNight(typeof who === 'number' ? guests(who) : who, rest)
  if (!timed) evening.host('configure', { turnTimer: 0 })
  before?.(evening)
  const began = evening.clock.now()
  const refusal = evening.host('rounds', terms)
  if (refusal) throw new Error(`Refused: ${refusal}`)
  return withPubMoves(withPartyMoves(evening, began), began)
}

function withPubMoves(evening: ReturnType<typeof withPartyMoves>, began: number) {
  const { night, clock, host, guest, room, event, game, hand } = evening
  const live = () => night.tables.all().flatMap(({ over, number }) => (over ? [] : number))
  const player = (id: string) => room().players.find((each) => each.id === id)

  function checkIn(absent: string[] = []) {
    for (const { id, entry } of room().players)
      if (entry === 'called' && !absent.includes(id)) guest(id, 'check-in')
  }

  /** Everyone but the absent checks in, and the round or the final is dealt. */
  function deal(absent: string[] = []) {
    checkIn(absent)
    if (live().length === 0) host('start-round')
  }

  /** A hand at each table, so that chips differ, and then the host's End. */
  function playRound() {
    deal()
    for (const table of live()) hand(true, table)
    for (const table of live()) host('end', { table })
  }

  return {
    ...evening,
    ...{ live, player, checkIn, deal, playRound },
    pub: (id?: string) => room(id).rounds,
    /** Who has been sent to each table. */
    seating() {
      const tables: Record<number, string[]> = {}
      for (const { id, table } of room().players) if (table) (tables[table] ??= []).push(id)
      return tables
    },
    toFinal() {
      while (!event().final) playRound()
    },
    /** Plays on until this table's game is over. */
    playOut(table: number) {
      while (game(table).phase !== 'over') hand(true, table)
    },
    minutes: (time: number) => (time - began) / MINUTE,
    wait: (minutes: number) => clock.advance(minutes * MINUTE),
    restart: (later: number) => withPubMoves(evening.restart(later), began),
  }
}

/** The different entries that the room has. */
export const entries = (pub) => [...new Set(pub.room().players.map(({ entry }) => entry))].sort()
