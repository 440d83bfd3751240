import { refuse, type Outcome } from '#shared/refusals'
import type { Night } from '../night'
import { appearanceKey, type LeagueEntry } from '../records/league'
import type { Player } from '../records/people'
import type { Venue } from '../records/venue'
import { entriesOf } from './lookups'
import { hadThisPhone } from './person-links'

/** Their lines stay, with no name, so that everyone else keeps the place that they earned. */
export function deletePerson(night: Night, person: string): Outcome {
  if (!night.people.get(person)) return refuse('no-such-entry')
  for (const { player } of night.find.linksByPerson(person)) night.links.delete(player)
  for (const appearance of night.find.appearancesByPerson(person)) {
    const { player } = appearance
    for (const { id, catches } of entriesOf(night, appearance)) {
      const kept = catchesWithout(catches, player)
      if (kept?.length !== catches?.length) night.entries.patch(id, { catches: kept })
    }
    night.appearances.delete(appearanceKey(appearance))
    if (appearance.night === night.room.value.night) leaveUnrecorded(night, player)
  }
  night.people.delete(person)
  return night.league.patch({ deletions: night.league.value.deletions + 1 })
}

function catchesWithout(catches: LeagueEntry['catches'], player: string): LeagueEntry['catches'] {
  return catches?.filter((each) => each.player !== player && each.liar !== player)
}

/** What `deletePerson` would leave of a copy of the league. */
export function withoutPerson(venue: Venue, person: string): Venue {
  const theirs = venue.appearances.filter((each) => each.person === person)
  return {
    ...venue,
    people: venue.people.filter(({ id }) => id !== person),
    appearances: venue.appearances.filter((each) => each.person !== person),
    entries: venue.entries.map((entry) => ({
      ...entry,
      catches: theirs
        .filter(({ night }) => night === entry.night)
        .reduce((left, { player }) => catchesWithout(left, player), entry.catches),
    })),
  }
}

function leaveUnrecorded(night: Night, player: string): void {
  night.links.set(player, { player, person: null, by: 'deleted', denied: [] })
}

/** Deletes whoever this guest is taken for, and keeps tonight out of the league as well. */
export function forgetPlayer(night: Night, { id, device }: Player): Outcome {
  if (!device) return refuse('not-a-guest')
  const person = night.people.get(night.links.get(id)?.person)
  if (person) deletePerson(night, person.id)
  return leaveUnrecorded(night, id)
}

/** Anyone can type a name, so only the phone itself proves who is asking. */
export function forgetMe(night: Night, guest: Player): Outcome {
  const link = night.links.get(guest.id)
  if (link?.by === 'deleted') return undefined
  const proven = link?.person && hadThisPhone(night, link.person, guest.device)
  return proven ? forgetPlayer(night, guest) : refuse('not-linked')
}
