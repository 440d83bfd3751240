import type { Fields } from '#shared/protocol/commands'
import type { KnownAs } from '#shared/protocol/room'
import { refuse } from '#shared/refusals'
import type { Night, Outcome } from '../night'
import { tokensOf, type Device } from '../people/devices'
import type { Player } from '../people/player'
import { randomId } from '../random'
import {
  appearanceKey,
  dateOf,
  dropIfUnnamed,
  lastPlayed,
  type Appearance,
  type Person,
} from './league'

/** Which person one of tonight's guests is, and on whose word. */
export interface Link {
  readonly player: string
  /** Null for someone whom the league does not know yet. */
  readonly person: string | null
  /**
   * `name` is a guess that the guest is asked about. `first` made the person, and `deleted` keeps
   * a person whom the host deleted from coming back tonight.
   */
  readonly by: 'phone' | 'name' | 'guest' | 'host' | 'first' | 'deleted'
  /** Namesakes whom the guest says they are not. */
  readonly denied: readonly string[]
}

/** Takes a guest for the person with their name: the one who had their phone, or else the latest. */
export function recognise(night: Night, guest: Player, denied: readonly string[] = []): Link {
  const isFree = (person: string): boolean =>
    !denied.includes(person) &&
    night.find.linksByPerson(person).every(({ player }) => player === guest.id)
  const namesakes = guest.readings
    .flatMap(night.find.peopleByReading)
    .map(({ id }) => id)
    .filter(isFree)
    .sort((a, b) => (lastPlayed(night, b) ?? 0) - (lastPlayed(night, a) ?? 0))
  const onPhone = phonesOf(night, guest).flatMap(night.find.appearancesByPhone)
  const owner = namesakes.find((id) => onPhone.some(({ person }) => person === id))
  const person = owner ?? namesakes[0] ?? null
  const link: Link = { player: guest.id, person, by: owner ? 'phone' : 'name', denied }
  setLink(night, guest, link)
  return link
}

/** Looks again at a guest whose name or phone has changed. Recorded results stay where they are. */
export function reconsider(night: Night, guest: Player): void {
  const link = night.links.get(guest.id)
  if (!guest.device || link?.by === 'deleted') return
  if (link && appearanceOf(night, guest)) night.links.patch(guest.id, { by: 'name' })
  else recognise(night, guest, link?.denied)
}

export function identify(
  night: Night,
  guest: Player,
  { person, same }: Fields<'identify'>,
): Outcome {
  const link = night.links.get(guest.id)
  if (link?.person !== person || !night.people.get(person)) return refuse('no-such-entry')
  if (same) return link.by === 'name' ? setLink(night, guest, { ...link, by: 'guest' }) : undefined
  recognise(night, guest, [...link.denied, person])
  return dropIfUnnamed(night, person)
}

/** Results that the league already holds follow the link. */
function setLink(night: Night, guest: Player, link: Link): void {
  night.links.set(guest.id, link)
  if (appearanceOf(night, guest)) noteAppearance(night, guest)
}

function appearanceOf(night: Night, guest: Player): Appearance | undefined {
  return night.appearances.get(appearanceKey({ night: night.room.value.night, player: guest.id }))
}

/** Files tonight's lines of this guest under their person, who is made if need be. */
export function noteAppearance(night: Night, guest: Player): void {
  let link = night.links.get(guest.id) ?? recognise(night, guest)
  if (link.by === 'deleted') return
  let person = night.people.get(link.person ?? '')
  if (!person) {
    person = { id: randomId(night.random), name: guest.name, readings: guest.readings }
    link = { ...link, person: person.id, by: 'first' }
    night.people.set(person.id, person)
    night.links.set(guest.id, link)
  }
  const [first = guest.id] = night.devices.get(guest.device ?? '')?.players ?? []
  const earlier = appearanceOf(night, guest)
  // A guess must not teach the league a stranger's phone.
  const phones = [
    ...(earlier?.person === person.id ? earlier.phones : []),
    ...(link.by === 'name' ? [] : phonesOf(night, guest)),
  ]
  const appearance = {
    night: night.room.value.night,
    player: guest.id,
    person: person.id,
    phones: [...new Set(phones)],
    borrowed: first !== guest.id,
  }
  night.appearances.set(appearanceKey(appearance), appearance)
}

function phonesOf(night: Night, guest: Player): string[] {
  const device = night.devices.get(guest.device ?? '')
  return device ? tokensOf(device) : []
}

/** Who last played on this phone as their own. */
export function ownerOfPhone(night: Night, device: Device): Person | undefined {
  const [latest] = tokensOf(device)
    .flatMap(night.find.appearancesByPhone)
    .filter(({ borrowed }) => !borrowed)
    .reverse()
    .sort((a, b) => dateOf(night, b) - dateOf(night, a))
  return latest && night.people.get(latest.person)
}

export function knownAs(night: Night, player: string): KnownAs[] {
  const link = night.links.get(player)
  const person = night.people.get(link?.person ?? '')
  if (!link || !person || link.by === 'first') return []
  const playedAt = lastPlayed(night, person.id) ?? 0
  return [{ player, person: person.id, name: person.name, playedAt, sure: link.by !== 'name' }]
}
