import type { Look } from '#shared/looks'
import type { KnownAs } from '#shared/protocol/room'
import type { Night, ReadonlyNight } from '../night'
import { tokensOf } from '../people/devices'
import { randomId } from '../random'
import { appearanceKey, type Appearance, type Person, type PersonLink } from '../records/league'
import type { Device, Player } from '../records/people'
import { dateOf, lastPlayed } from './lookups'

/** Takes a guest for the person with their name: the one who had their phone, or else the latest. */
export function recognise(night: Night, guest: Player, denied: readonly string[] = []): PersonLink {
  const isFree = (person: string): boolean =>
    !denied.includes(person) &&
    night.find.linksByPerson(person).every(({ player }) => player === guest.id)
  const namesakes = guest.readings
    .flatMap(night.find.peopleByReading)
    .map(({ id }) => id)
    .filter(isFree)
    .sort((a, b) => (lastPlayed(night, b) ?? 0) - (lastPlayed(night, a) ?? 0))
  const onPhone = phonesOf(night, guest.device).flatMap(night.find.appearancesByPhone)
  const owner = namesakes.find((id) => onPhone.some(({ person }) => person === id))
  const person = owner ?? namesakes[0] ?? null
  const link: PersonLink = { player: guest.id, person, by: owner ? 'phone' : 'name', denied }
  setLink(night, guest, link)
  return link
}

/** Looks again at who a guest is, unless the league already holds their results. */
export function recogniseAgain(night: Night, guest: Player): void {
  const link = night.links.get(guest.id)
  if (guest.device && link?.by !== 'deleted' && !link?.madeOn && !appearanceOf(night, guest))
    recognise(night, guest, link?.denied)
}

/** A guest who left on the phone `from` is back on another, or a namesake is. The phone is asked. */
export function askIfSamePerson(night: Night, guest: Player, from: string): void {
  const link = night.links.get(guest.id)
  if (!link?.person || (link.by === 'name' && !appearanceOf(night, guest)))
    return recogniseAgain(night, guest)
  const { madeOn = from, ...undoubted } = link
  night.links.set(guest.id, madeOn === guest.device ? undoubted : { ...link, madeOn })
}

/** Results that the league already holds follow the link. */
export function setLink(night: Night, guest: Player, link: PersonLink): void {
  night.links.set(guest.id, link)
  if (appearanceOf(night, guest)) noteAppearance(night, guest)
}

function appearanceOf(night: ReadonlyNight, guest: Player): Appearance | undefined {
  return night.appearances.get(appearanceKey({ night: night.room.value.night, player: guest.id }))
}

/** Files tonight's lines of this guest under their person, who is made if need be. */
export function noteAppearance(night: Night, guest: Player): void {
  let link = night.links.get(guest.id) ?? recognise(night, guest)
  if (link.by === 'deleted') return
  let person = night.people.get(link.person)
  if (!person) {
    person = { id: randomId(night.random), name: guest.name, readings: guest.readings }
    link = { ...link, person: person.id, by: 'first' }
    night.people.set(person.id, person)
    night.links.set(guest.id, link)
  }
  const device = link.madeOn ?? guest.device
  const [first = guest.id] = night.devices.get(device)?.players ?? []
  const earlier = appearanceOf(night, guest)
  // A guess must not teach the league a stranger's phone.
  const phones = [
    ...(earlier?.person === person.id ? earlier.phones : []),
    ...(link.by === 'name' ? [] : phonesOf(night, device)),
  ]
  const appearance = {
    night: night.room.value.night,
    player: guest.id,
    person: person.id,
    phones: [...new Set(phones)],
    borrowed: first !== guest.id,
    // Nor may it change that person's cup.
    look: link.by === 'name' ? undefined : guest.look,
  }
  night.appearances.set(appearanceKey(appearance), appearance)
}

export function phonesOf(night: ReadonlyNight, id: string | null): string[] {
  const device = night.devices.get(id)
  return device ? tokensOf(device) : []
}

/** Whether the league knows this phone as this person's, from a night before tonight. */
export function hadThisPhone(night: ReadonlyNight, person: string, device: string | null): boolean {
  return phonesOf(night, device)
    .flatMap(night.find.appearancesByPhone)
    .some((each) => each.person === person && each.night !== night.room.value.night)
}

/** The cup that this person had on their latest night. */
export function lastLook(
  night: ReadonlyNight,
  person: string | null | undefined,
): Look | undefined {
  const dressed = person ? night.find.appearancesByPerson(person).filter(({ look }) => look) : []
  return dressed.sort((a, b) => dateOf(night, a) - dateOf(night, b)).at(-1)?.look
}

/** A cup that is changed after the league has tonight's results is remembered too. */
export function noteLook(night: Night, guest: Player): void {
  if (appearanceOf(night, guest)) noteAppearance(night, guest)
}

/** Who last played on this phone as their own. */
export function ownerOfPhone(night: ReadonlyNight, device: Device): Person | undefined {
  const [latest] = tokensOf(device)
    .flatMap(night.find.appearancesByPhone)
    .filter(({ borrowed }) => !borrowed)
    .reverse()
    .sort((a, b) => dateOf(night, b) - dateOf(night, a))
  return latest && night.people.get(latest.person)
}

export function knownAs(night: ReadonlyNight, player: string): KnownAs[] {
  const link = night.links.get(player)
  const person = night.people.get(link?.person)
  if (!link || !person || (link.by === 'first' && !link.madeOn)) return []
  const sure = link.by !== 'name' && !link.madeOn
  const playedAt = lastPlayed(night, person.id) ?? 0
  const forgettable = hadThisPhone(night, person.id, night.players.get(player)?.device ?? null)
  return [{ player, person: person.id, name: person.name, playedAt, sure, forgettable }]
}
