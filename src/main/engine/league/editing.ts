import type { Fields } from '#shared/protocol/commands'
import { BEST_NIGHTS } from '#shared/protocol/league'
import { isRefusal, refuse, type Outcome } from '#shared/refusals'
import type { Night } from '../night'
import { readName } from '../people/names'
import { anyPlayer } from '../people/player'
import { randomId } from '../random'
import { appearanceKey, type Appearance } from '../records/league'
import { dropIfUnnamed, entriesOf } from './lookups'
import { recogniseAgain } from './person-links'

export function newSeason(night: Night, { name, best = BEST_NIGHTS }: Fields<'new-season'>): void {
  const used = new Set(night.entries.all().map(({ season }) => season))
  const played = night.league.value.seasons.filter(({ id }) => used.has(id))
  night.league.patch({
    seasons: [...played, { id: randomId(night.random), name, startedAt: night.now(), best }],
  })
}

export function countBest(night: Night, best: number): Outcome {
  const { seasons } = night.league.value
  const current = seasons.at(-1)
  if (!current?.best) return refuse('season-fixed')
  return night.league.patch({ seasons: [...seasons.slice(0, -1), { ...current, best }] })
}

/** Whoever played nothing else goes with it. */
export function deleteEntry(night: Night, id: string): Outcome {
  const entry = night.entries.get(id)
  if (!entry) return refuse('no-such-entry')
  night.entries.delete(id)
  for (const { player } of entry.lines) {
    const key = appearanceKey({ night: entry.night, player })
    const appearance = night.appearances.get(key)
    if (!appearance || entriesOf(night, appearance).length > 0) continue
    night.appearances.delete(key)
    dropIfUnnamed(night, appearance.person)
  }
  return undefined
}

/** They still answer to their old name. */
export function renamePerson(night: Night, fields: Fields<'rename-person'>): Outcome {
  const person = night.people.get(fields.person)
  if (!person) return refuse('no-such-entry')
  const name = readName(fields.name)
  if (isRefusal(name)) return name
  const readings = [...new Set([...person.readings, ...name.readings])]
  return night.people.patch(person.id, { name: name.name, readings })
}

/** Both people's results are kept. Where both played one night, the better one counts. */
export function mergePeople(night: Night, keep: string, merge: string): Outcome {
  const [kept, merged] = [night.people.get(keep), night.people.get(merge)]
  if (!kept || !merged || kept === merged) return refuse('no-such-entry')
  night.people.patch(keep, { readings: [...new Set([...kept.readings, ...merged.readings])] })
  reassign(night, night.find.appearancesByPerson(merge), keep)
  for (const { player } of night.find.linksByPerson(merge))
    night.links.patch(player, { person: keep })
  return night.people.delete(merge)
}

/** A player's night moves whole, with every event of it and the phone that they used. */
export function splitPerson(
  night: Night,
  fields: Fields<'split-person'>,
): Outcome<{ person: string }> {
  const name = readName(fields.name)
  if (isRefusal(name)) return name
  const all = night.find.appearancesByPerson(fields.person)
  const chosen = new Set(fields.nights)
  const moving = all.filter((each) => entriesOf(night, each).some(({ id }) => chosen.has(id)))
  if (moving.length === 0) return refuse('no-such-entry')
  if (moving.length === all.length) return refuse('split-all')

  const person = randomId(night.random)
  night.people.set(person, { id: person, ...name })
  reassign(night, moving, person)
  // A guest who is here on one of those phones goes with them.
  for (const { player, by } of night.find.linksByPerson(fields.person)) {
    const guest = anyPlayer(night, player)
    if (guest && (by === 'phone' || by === 'name')) recogniseAgain(night, guest)
  }
  return { person }
}

function reassign(night: Night, appearances: readonly Appearance[], person: string): void {
  for (const appearance of appearances) {
    night.appearances.patch(appearanceKey(appearance), { person })
    if (appearance.night === night.room.value.night)
      night.links.patch(appearance.player, { person, by: 'host' })
  }
}
