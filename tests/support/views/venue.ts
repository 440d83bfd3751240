import { SPECS } from '#shared/games/index'
import { diceInPlay } from '#shared/games/liars-dice/seats'
import { tableCount } from '#shared/heats'
import { sampleDesk, sampleGame, samplePlayers, sampleRoom } from './samples'

const MINUTE = 60_000

/** Each moment of a venue's night, as the messages that `stageViews` shows. */
export function venueViews(count: number, tableSize: number, changes: object = {}, names?) {
  const everyone = samplePlayers(count, names)
  const tables = tableCount(count, tableSize)
  const at = (table: number) => everyone.filter((_, i) => (i % tables) + 1 === table)
  const now = Date.now()

  const heat = (stageOf: (table: number) => string) =>
    Array.from({ length: tables }, (_, i) => {
      const players = at(i + 1).map(({ id }) => id)
      const stage = stageOf(i + 1)
      const done = stage === 'done'
      return {
        ...{ table: i + 1, players, stage, winner: done ? players[0] : null, places: [] },
        startedAt: stage === 'seating' ? null : now - 9 * MINUTE,
        endedAt: done ? now : null,
      }
    })

  const standings = everyone.map(({ id, name, look }, i) => ({
    ...{ player: id, name, look, place: i + 1, games: 1, wins: Number(i < tables) },
    reached: { heat: 1, place: 1 + Math.floor(i / tables) },
    ...{ points: tableSize - 1 - Math.floor(i / tables), votes: 12, rightVotes: i % 12 },
  }))

  const running = { id: 'now', kind: 'knockout', state: 'running', games: 0, champions: [] }
  const earlier = everyone.slice(0, 4).map(({ id, name }) => ({
    ...{ ...running, id: `won by ${id}`, state: 'finished' },
    champions: [{ player: id, name }],
  }))

  function room(tournament: object | null, entryOf: (i: number) => string | null, scored = false) {
    const players = everyone.map((player, i) => ({
      ...player,
      ...(tournament && { table: (i % tables) + 1, entry: entryOf(i), online: i !== 1 }),
    }))
    return sampleRoom(players, {
      venue: true,
      desk: sampleDesk(),
      summary: {
        ...{ games: 0, standings: scored ? standings : [], faces: [0, 0, 0, 0, 0, 0] },
        events: tournament ? [...earlier, running] : earlier,
      },
      tournament: tournament && {
        lineup: { game: 'liars-dice', rules: SPECS['liars-dice'].presets.classic },
        ...{ champion: null, tableSize, stage: 'heat', heat: 1, final: false, until: null },
        ...{ finishBy: now + 30 * MINUTE, queued: 0, held: false, byes: [], ...tournament },
      },
      ...changes,
    } as any)
  }

  function game(table: number, players = at(table)) {
    const seats = players.map(({ id }, i) => ({ player: id, dice: i === 0 ? 3 : (i + table) % 5 }))
    const count = Math.min(12, diceInPlay(seats))
    const bids = table % 4 !== 2 ? [{ player: seats[0].player, count, face: 2 + (table % 5) }] : []
    const active = seats.filter(({ dice }) => dice > 0).at(bids.length ? -1 : 0).player
    return sampleGame('liars-dice', players, { table, active, public: { round: 14, seats, bids } })
  }

  const playing = heat((table) => (table % 3 === 0 ? 'done' : 'playing'))
  const finished = heat(() => 'done')
  const finalists = everyone.slice(0, tableSize)
  const final = {
    heat: 2,
    final: true,
    heats: [finished, [{ ...playing[0], players: finalists.map(({ id }) => id) }]],
  }

  const held = {
    ...final,
    held: true,
    heats: [finished, [{ ...final.heats[1][0], stage: 'seating' }]],
  }
  const byes = everyone.slice(-4).map(({ id }) => id)

  return {
    signUp: [room(null, () => null)],
    seating: [
      room({ heats: [heat(() => 'seating')], until: now + 3 * MINUTE }, (i) =>
        i % 5 < 2 ? 'seated' : 'called',
      ),
    ],
    playing: [
      room({ heats: [playing] }, () => 'seated', true),
      ...playing.filter(({ stage }) => stage === 'playing').map(({ table }) => game(table)),
    ],
    break: [
      room({ heats: [finished], stage: 'break', until: now + MINUTE, byes }, () => 'out', true),
    ],
    held: [room(held, () => 'called', true)],
    final: [room(final, () => 'out', true), game(1, finalists)],
    over: [
      room({ ...final, stage: 'over', champion: 'p6' }, () => 'out', true),
      { type: 'cleared', table: 1 },
    ],
  }
}
