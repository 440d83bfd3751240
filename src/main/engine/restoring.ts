import { refuse, type Outcome } from '#shared/refusals'
import { expireIdlePhones, isPlaying } from './hosting'
import { recognise } from './league/person-links'
import type { Night, ReadonlyNight } from './night'
import { appearanceKey } from './records/league'
import type { Venue } from './records/venue'

export function venueOf(night: ReadonlyNight): Venue {
  const { preferences, code, lineup, setAside, savedRules, allowedNames } = night.settings.value
  return {
    settings: { preferences, code, lineup, setAside, savedRules, allowedNames },
    seasons: night.league.value.seasons,
    people: night.people.all(),
    entries: night.entries.all(),
    appearances: night.appearances.all(),
  }
}

/** Replaces the settings and the league. Tonight goes on, and its guests keep their seats. */
export function restoreVenue(night: Night, venue: Venue): Outcome {
  if (isPlaying(night)) return refuse('game-running')
  const { code, preferences } = night.settings.value
  // An address that was picked belongs to this laptop.
  const restored = { ...venue.settings.preferences, address: preferences.address }
  night.settings.patch({ ...venue.settings, preferences: restored })
  if (code !== venue.settings.code) expireIdlePhones(night)

  night.league.patch({ seasons: venue.seasons })
  for (const collection of [night.people, night.entries, night.appearances]) collection.clear()
  for (const person of venue.people) night.people.set(person.id, person)
  for (const entry of venue.entries) night.entries.set(entry.id, entry)
  for (const each of venue.appearances) night.appearances.set(appearanceKey(each), each)
  return linkGuestsAgain(night)
}

/** A guest who has been forgotten tonight stays out of the league. */
function linkGuestsAgain(night: Night): void {
  for (const { player, by } of night.links.all()) if (by !== 'deleted') night.links.delete(player)
  for (const { night: id, player, person } of night.appearances.all()) {
    if (id === night.room.value.night && !night.links.get(player))
      night.links.set(player, { player, person, by: 'host', denied: [] })
  }
  for (const guest of night.players.all())
    if (guest.device && !night.links.get(guest.id)) recognise(night, guest)
}
