import type { RoomMessage } from '#shared/protocol/room'
import type { CircleKind } from '#shared/protocol/rounds'

/** What guests can still form, by the night that is on or else by the one that is planned. */
export function openCircles(room: RoomMessage | null): CircleKind[] {
  const terms = room?.rounds?.terms ?? room?.plan
  if (!terms) return []
  const teams = terms.teams && !room?.rounds?.teamsFixed
  // Where everyone stays, a group matters only to the first draw.
  const groups = !terms.stay || !room?.rounds || room.rounds.doors
  return [...(teams ? (['team'] as const) : []), ...(groups ? (['group'] as const) : [])]
}
