import type { Night } from '../night'
import { readAlike } from '../people/names'
import { anyPlayer, type Player } from '../people/player'
import { randomId } from '../random'
import { ranked, standingsOf } from '../standings'
import { currentSeason, ownerOfPhone, type PastNight, type Person } from './league'

const PHONES_KEPT = 8

/** Writes tonight's guests into the league, replacing any earlier record of the same night. */
export function recordNight(night: Night): void {
  const league = night.league.value
  const { night: id, startedAt } = night.room.value
  const earlier = league.nights.find((past) => past.id === id)
  const erased = earlier?.erased ?? []

  // Computer players take no league place.
  const guests = standingsOf(night).flatMap((standing) => {
    const player = anyPlayer(night, standing.player)
    return player?.device && standing.games > 0 ? [{ ...standing, who: player }] : []
  })
  if (guests.length === 0) return

  const placed = ranked(guests, (a, b) => a.place - b.place).filter(
    ({ player }) => !erased.includes(player),
  )
  const known = recognise(
    night,
    placed.map(({ who }) => who),
    earlier,
  )
  const people = new Map(league.people.map((person) => [person.id, person]))
  const results = placed.map(({ who, player, place, games, wins }) => {
    const person = remember(night, who, known.get(player))
    people.set(person.id, person)
    return { player, person: person.id, place, games, wins }
  })

  const season = earlier?.season ?? currentSeason(league)
  const record = { id, season, startedAt, games: night.tally.value.games, results, erased }
  night.league.patch({
    people: [...people.values()],
    nights: [...league.nights.filter((past) => past !== earlier), record],
  })
}

/** A phone says who its owner is only when nobody shares it. */
function phonesOf(night: Night, player: Player): string[] {
  const device = night.devices.get(player.device ?? '')
  if (device?.players.length !== 1 || device.players[0] !== player.id) return []
  return [device.former ?? [], device.retired, device.token].flat()
}

/** Phones are trusted before names, and no two of tonight's guests become one person by a guess. */
function recognise(night: Night, guests: Player[], earlier?: PastNight): Map<string, Person> {
  const { people } = night.league.value
  const known = new Map<string, Person>()
  for (const result of earlier?.results ?? []) {
    const person = people.find(({ id }) => id === result.person)
    if (person) known.set(result.player, person)
  }
  const clues = [
    (guest: Player) => phonesOf(night, guest).flatMap((phone) => ownerOfPhone(people, phone) ?? []),
    (guest: Player) => people.filter((person) => readAlike(person.readings, guest.readings)),
  ]
  const taken = new Set(known.values())
  for (const clue of clues) {
    for (const guest of guests.filter(({ id }) => !known.has(id))) {
      const person = clue(guest).find((each) => !taken.has(each))
      if (!person) continue
      known.set(guest.id, person)
      taken.add(person)
    }
  }
  return known
}

function remember(night: Night, guest: Player, person?: Person): Person {
  return {
    id: person?.id ?? randomId(night.random),
    name: guest.name,
    readings: [...new Set([...(person?.readings ?? []), ...guest.readings])],
    phones: [...new Set([...(person?.phones ?? []), ...phonesOf(night, guest)])].slice(
      -PHONES_KEPT,
    ),
  }
}
