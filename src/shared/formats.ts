// What the pages ask about whichever format has the room. A format's own screens read its view.

import type { Lineup } from './games/index'
import type { RoomMessage } from './protocol/room'

/** Whether an event of many tables is on, which is run from the desk. */
export function hasVenueEvent(room: RoomMessage | null): boolean {
  return Boolean(room?.tournament)
}

export function nextLineup(room: RoomMessage): Lineup {
  return room.tournament?.lineup ?? room.lineup
}

/** Whether the game at this table is scored as it stands if the host ends it. */
export function isScoredIfEnded({ tournament }: RoomMessage, table: number): boolean {
  const matches = tournament?.heats.flat() ?? []
  return matches.some((match) => match.table === table && match.stage === 'playing')
}
