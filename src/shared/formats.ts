// What the pages ask about whichever format has the room. A format's own screens read its view.

import type { Lineup } from './games/index'
import type { TimedEvent } from './protocol/event'
import type { RoomMessage } from './protocol/room'

/** Whether an event of many tables is on, which is run from the desk. */
export function hasVenueEvent(room: RoomMessage | null): boolean {
  return Boolean(room?.tournament ?? room?.rounds)
}

/** The party or the night of Rounds, until it is over. */
export function runningEvent(room: RoomMessage | null): TimedEvent | null {
  return room?.event && room.event.stage !== 'over' ? room.event : null
}

export function nextLineup(room: RoomMessage): Lineup {
  return room.tournament?.lineup ?? runningEvent(room)?.lineup ?? room.lineup
}

/** Whether the game at this table is scored as it stands if the host ends it. */
export function isScoredIfEnded({ tournament, event }: RoomMessage, table: number): boolean {
  if (event) return true
  const matches = tournament?.heats.flat() ?? []
  return matches.some((match) => match.table === table && match.stage === 'playing')
}
