import { refuse, type Outcome } from '#shared/refusals'
import { expireIdlePhones, isPlaying } from './hosting'
import { withoutPerson } from './league/forgetting'
import { phonesOf, recognise } from './league/person-links'
import type { Night, ReadonlyNight } from './night'
import { anyPlayer } from './people/player'
import { appearanceKey, type Appearance } from './records/league'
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

  const league = forgottenTonight(night, venue).reduce(withoutPerson, venue)
  night.league.patch({ seasons: league.seasons })
  for (const collection of [night.people, night.entries, night.appearances]) collection.clear()
  for (const person of league.people) night.people.set(person.id, person)
  for (const entry of league.entries) night.entries.set(entry.id, entry)
  for (const each of league.appearances) night.appearances.set(appearanceKey(each), each)
  return linkGuestsAgain(night)
}

/** The people in a backup who were deleted tonight: by tonight's results, or by name and phone. */
function forgottenTonight(night: Night, { people, appearances }: Venue): string[] {
  const deleted = night.links.all().filter(({ by }) => by === 'deleted')
  return deleted.flatMap(({ player }) => {
    const { readings = [], device = null } = anyPlayer(night, player) ?? {}
    const phones = phonesOf(night, device)
    const namesakes = people.filter((each) => each.readings.some((it) => readings.includes(it)))
    const isTheirs = (each: Appearance): boolean =>
      (each.night === night.room.value.night && each.player === player) ||
      (namesakes.some(({ id }) => id === each.person) &&
        each.phones.some((phone) => phones.includes(phone)))
    return [...new Set(appearances.filter(isTheirs).map(({ person }) => person))]
  })
}

/** What a guest has said of who they are holds, for as long as the league agrees with it. */
function linkGuestsAgain(night: Night): void {
  const before = new Map(night.links.all().map((link) => [link.player, link]))
  const guests = [...night.players.all(), ...night.departed.all()].filter(({ device }) => device)
  night.links.clear()
  for (const { id: player } of guests) {
    const link = before.get(player)
    const filed = night.appearances.get(appearanceKey({ night: night.room.value.night, player }))
    const holds = filed ? link?.person === filed.person : night.people.get(link?.person)
    if (link && (holds || link.by === 'deleted')) night.links.set(player, link)
    else if (filed) {
      // A guess is filed with no phone, and must stay a guess.
      const by = filed.phones.length > 0 ? 'phone' : 'name'
      night.links.set(player, { player, person: filed.person, by, denied: link?.denied ?? [] })
    }
  }
  for (const guest of guests)
    if (!night.links.get(guest.id)) recognise(night, guest, before.get(guest.id)?.denied)
}
