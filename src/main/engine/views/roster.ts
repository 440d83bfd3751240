import type { PlayerView } from '#shared/protocol/room'
import type { ReadonlyNight } from '../night'
import { heldBy } from '../people/devices'
import { anyPlayer, inRingOrder, isCrowd, isOnline, lookOf, playersOf } from '../people/player'
import { hasHostRights } from '../people/rights'
import type { Player } from '../records/people'
import { dealtIn } from '../table/table'
import { tablesOf } from './table'

export function playerView(night: ReadonlyNight, player: Player): PlayerView {
  const here = night.players.get(player.id) !== undefined
  const part = here ? night.format().view?.player?.(player) : undefined
  return {
    id: player.id,
    name: player.name,
    online: here && isOnline(night, player),
    bot: player.level !== null,
    level: player.level,
    look: lookOf(night, player),
    host: here && hasHostRights(night, player.device),
    standIn: player.standIn !== null,
    table: here ? player.table : null,
    entry: part?.entry ?? null,
    outBecause: part?.outBecause ?? null,
    team: player.team ?? null,
    group: player.group ?? null,
  }
}

function namedAt(night: ReadonlyNight, number: number): readonly string[] {
  const table = night.tables.get(number)
  return [
    ...(table ? dealtIn(night, table) : []),
    ...(night.format().view?.drawnAt?.(number) ?? []),
  ]
}

interface Roster {
  readonly players: Player[]
  readonly others: Player[]
}

/** In a crowd a phone learns only of its own table, so that its view does not grow with the room. */
export function rosterFor(night: ReadonlyNight, device: string | null): Roster {
  const { setting, view } = night.format()
  if (device === null || !isCrowd(night) || hasHostRights(night, device)) {
    const named = night.tables.all().flatMap((table) => dealtIn(night, table))
    const gone = night.departed.all().filter(({ id }) => setting || named.includes(id))
    return { players: inRingOrder(night.players.all()), others: gone }
  }
  const named = tablesOf(night, device).flatMap((table) => namedAt(night, table))
  const listed = [...new Set([...named, ...heldBy(night, device)])]
  const others = [...new Set([...named, ...(view?.named() ?? [])])].filter(
    (id) => !listed.includes(id) || !night.players.get(id),
  )
  return {
    players: inRingOrder(playersOf(night, listed)),
    others: others.flatMap((id) => anyPlayer(night, id) ?? []),
  }
}
