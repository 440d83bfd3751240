import { isStillIn } from '#shared/heats'
import type { PlayerView } from '#shared/protocol/room'
import type { Night } from '../night'
import { hasHostRights } from '../people/rights'
import {
  anyPlayer,
  inRingOrder,
  isCrowd,
  isOnline,
  lookOf,
  playersOf,
  type Player,
} from '../people/player'
import { dealtIn } from '../table/table'
import { entryOf, matchAt, whyOut } from '../tournament/tournament'
import { tablesOf } from './table'

export function playerView(night: Night, player: Player): PlayerView {
  const here = night.players.get(player.id) !== undefined
  const tournament = night.tournament.value
  const entry = here ? entryOf(night, player) : null
  const out = entry !== null && !isStillIn(entry)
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
    entry,
    outBecause: tournament && out ? whyOut(night, tournament, player.id) : null,
  }
}

function namedAt(night: Night, number: number): readonly string[] {
  const table = night.tables.get(number)
  return table ? dealtIn(night, table) : (matchAt(night, number)?.players ?? [])
}

interface Roster {
  readonly players: Player[]
  readonly others: Player[]
}

/** In a crowd a phone learns only of its own table, so that its view does not grow with the room. */
export function rosterFor(night: Night, device: string | null): Roster {
  const champion = night.tournament.value?.champion ?? []
  if (device === null || !isCrowd(night)) {
    const named = night.tables.all().flatMap((table) => dealtIn(night, table))
    const gone = night.departed
      .all()
      .filter(({ id }) => night.tournament.value || named.includes(id))
    return { players: inRingOrder(night.players.all()), others: gone }
  }
  const named = tablesOf(night, device).flatMap((table) => namedAt(night, table))
  const listed = [...new Set([...named, ...(night.devices.get(device)?.players ?? [])])]
  const others = [...new Set([named, champion].flat())].filter(
    (id) => !listed.includes(id) || !night.players.get(id),
  )
  return {
    players: inRingOrder(playersOf(night, listed)),
    others: others.flatMap((id) => anyPlayer(night, id) ?? []),
  }
}
