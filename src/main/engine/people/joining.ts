import type { Level } from '#shared/levels'
import { LIMITS } from '#shared/limits'
import type { Arrival } from '#shared/protocol/room'
import { isRefusal, refuse, type Outcome } from '#shared/refusals'
import { askIfSamePerson, recogniseAgain } from '../league/person-links'
import type { Night, ReadonlyNight } from '../night'
import { pick, randomId } from '../random'
import type { Player } from '../records/people'
import { sealHand } from '../table/moves'
import { liveTable } from '../table/table'
import { heldBy, holdPlayer } from './devices'
import { freshLook, restoreLook } from './looks'
import { namesake, readAlike, readingsOf, readName, type Name } from './names'
import { inJoiningOrder, isOnline } from './player'
import { isRude } from './rudeness'

// prettier-ignore
const BOT_NAMES: Record<Level, readonly string[]> = {
  rookie: ['Pip', 'Button', 'Sprout', 'Minnow', 'Biscuit', 'Puddle', 'Noodle', 'Pebble'],
  regular: ['Barnacle', 'Domino', 'Copper', 'Juniper', 'Rusty', 'Clover', 'Pepper', 'Bramble'],
  shark: ['Mako', 'Viper', 'Cutlass', 'Onyx', 'Raven', 'Flint', 'Sable', 'Tempest'],
}

export function isAllowed(night: ReadonlyNight, name: Name): boolean {
  const { preferences, allowedNames } = night.settings.value
  if (preferences.rude || !isRude(name.name)) return true
  return allowedNames.some((allowed) => readAlike(readingsOf(allowed), name.readings))
}

export function allowName(night: Night, typed: string): Outcome {
  const name = readName(typed)
  if (isRefusal(name)) return name
  const { allowedNames } = night.settings.value
  if (allowedNames.includes(name.name)) return undefined
  if (allowedNames.length >= LIMITS.allowedNames) return refuse('allowed-names-full')
  return night.settings.patch({ allowedNames: [...allowedNames, name.name] })
}

/** The phone of the player who has this name. */
export function holderOfName(night: ReadonlyNight, typed: string): string | null {
  const name = readName(typed)
  return isRefusal(name) ? null : (namesake(night.players.all(), name)?.device ?? null)
}

export function join(night: Night, device: string, typed: string): Outcome<{ player: string }> {
  if (night.room.value.locked) return refuse('locked')
  if (heldBy(night, device).length >= LIMITS.device) return refuse('device-full')
  const name = readName(typed)
  if (isRefusal(name)) return name
  // Before the filter, so that a name which the host gave can be reclaimed.
  const holder = namesake(night.players.all(), name)
  if (holder) return refuse(isOnline(night, holder) ? 'name-taken' : 'name-offline')
  if (!isAllowed(night, name)) return refuse('name-rude')

  night.reclaims.delete(device)
  // Someone who left and comes back under the same name is the same player, with the same results.
  const gone = night.departed
    .all()
    .filter((it) => it.device && readAlike(it.readings, name.readings))
  const past = gone.find((each) => each.device === device) ?? gone.at(-1)
  if (past && past.device !== device) sealHand(night, past)
  const id = past?.id ?? randomId(night.random)
  const guest = enrol(night, { ...name, id, level: null, device })
  if (isRefusal(guest)) return guest
  if (!past?.device) recogniseAgain(night, guest)
  else if (past.device !== device) askIfSamePerson(night, guest, past.device)
  if (!past || past.device === device) restoreLook(night, guest)
  // While a stand-in finishes their round they stay at its table, so that the seat can be given back.
  const unplaced = night.players.get(id)?.table === null
  if (past && unplaced && liveTable(night, past.table)?.leaving.includes(id))
    night.players.patch(id, { table: past.table })
  return { player: id }
}

export function addBot(night: Night, level: Level): Outcome<{ player: string }> {
  const players = night.players.all()
  for (let batch = 1; ; batch++) {
    const free = BOT_NAMES[level]
      .map((name) => (batch === 1 ? name : `${name} ${batch}`))
      .map((name) => ({ name, readings: readingsOf(name) }))
      .filter((name) => !namesake(players, name))
    if (!free.length) continue
    const id = randomId(night.random)
    const bot = enrol(night, { ...pick(free, night.random), id, level, device: null })
    return isRefusal(bot) ? bot : { player: id }
  }
}

type Newcomer = Pick<Player, 'id' | 'name' | 'readings' | 'level' | 'device'>

export function enrol(night: Night, newcomer: Newcomer): Outcome<Player> {
  const admitted = admit(night, { ...newcomer, look: freshLook(night, newcomer.device === null) })
  if (!isRefusal(admitted)) night.format().seatLatecomer?.(admitted)
  return admitted
}

/** Adds a player at the end of the ring. */
export function admit(night: Night, newcomer: Newcomer & Pick<Player, 'look'>): Outcome<Player> {
  if (night.players.size >= LIMITS.night) return refuse('night-full')
  const player: Player = {
    ...newcomer,
    seat: night.players.all().reduce((last, { seat }) => Math.max(last, seat + 1), 0),
    table: night.format().watchedTable(),
    joinedAt: night.now(),
    standIn: null,
    called: false,
    queued: false,
  }
  night.departed.delete(player.id)
  night.players.set(player.id, player)
  if (player.device) holdPlayer(night, player.device, player.id)
  return player
}

/** The filter does not judge the host's choice. */
export function rename(night: Night, player: Player, typed: string): Outcome {
  const name = readName(typed)
  if (isRefusal(name)) return name
  const others = night.players.all().filter(({ id }) => id !== player.id)
  if (namesake(others, name)) return refuse('name-taken')
  night.players.patch(player.id, name)
  // A nickname for tonight does not part a guest from a person whom they are known to be.
  if (night.links.get(player.id)?.by === 'name') recogniseAgain(night, { ...player, ...name })
  return undefined
}

export function arrivalsOf(night: ReadonlyNight): Arrival[] {
  return inJoiningOrder(night).flatMap(({ id, name, joinedAt, device }) => {
    const phone = night.devices.get(device)
    return phone ? { player: id, name, at: joinedAt, phone: phone.id, address: phone.address } : []
  })
}
