// Teams and staying groups. Each is no more than the players who bear its name.

import { LIMITS } from '#shared/limits'
import { CIRCLES, type Circle, type CircleKind } from '#shared/protocol/rounds'
import { isRefusal, refuse, type Outcome } from '#shared/refusals'
import { groupBy } from '../grouping'
import type { Night, ReadonlyNight } from '../night'
import type { Player } from '../records/people'
import { isAllowed } from './joining'
import { readAlike, readingsOf, readName } from './names'
import { withPhoneMates } from './player'

/** By name, oldest member first. */
export function circlesOf(night: ReadonlyNight, kind: CircleKind): Map<string, Player[]> {
  const members = night.players.all().filter((player) => player[kind])
  return groupBy(members, (player) => player[kind] ?? '')
}

export function listCircles(night: ReadonlyNight): Record<CircleKind, Circle[]> {
  const list = (kind: CircleKind): Circle[] =>
    [...circlesOf(night, kind)].map(([name, members]) => ({
      name,
      members: members.map((member) => member.name),
    }))
  return { team: list('team'), group: list('group') }
}

export function joinTeam(night: Night, player: Player, typed: string | null): Outcome {
  return night.format().objectionToTeams?.() ?? joinCircle(night, 'team', [player], typed)
}

/** A phone can be at only one table, so its players go together. */
export function joinGroup(night: Night, player: Player, typed: string | null): Outcome {
  return joinCircle(night, 'group', withPhoneMates(night, player), typed)
}

function joinCircle(
  night: Night,
  kind: CircleKind,
  joining: readonly Player[],
  typed: string | null,
): Outcome {
  if (typed === null)
    return joining.forEach(({ id }) => night.players.patch(id, { [kind]: undefined }))
  const read = readName(typed, LIMITS.teamLength)
  if (isRefusal(read)) return read.refused === 'name-long' ? refuse('team-long') : read
  if (!isAllowed(night, read)) return refuse('team-rude')

  const [name, members] = [...circlesOf(night, kind)].find(([known]) =>
    readAlike(readingsOf(known), read.readings),
  ) ?? [read.name, []]
  if (new Set([...members, ...joining]).size > CIRCLES[kind].most) return refuse(`${kind}-full`)
  return joining.forEach(({ id }) => night.players.patch(id, { [kind]: name }))
}
