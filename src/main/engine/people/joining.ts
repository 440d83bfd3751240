import type { Level } from '#shared/levels'
import { LIMITS } from '#shared/limits'
import { isRefusal, refuse } from '#shared/refusals'
import type { Night, Outcome } from '../night'
import { pick, randomId } from '../random'
import { preferencesOf } from '../settings'
import { HOME_TABLE, seatedAt } from '../table/table'
import { placeLatecomer } from '../tournament/placing'
import { freshLook } from './cups'
import { holdPlayer } from './devices'
import { readAlike, readingsOf, readName, type Name } from './names'
import { isCrowd, isOnline, isVenue, type Player } from './player'
import { isRude } from './rudeness'

// prettier-ignore
const BOT_NAMES: Record<Level, readonly string[]> = {
  rookie: ['Pip', 'Button', 'Sprout', 'Minnow', 'Biscuit', 'Puddle', 'Noodle', 'Pebble'],
  regular: ['Barnacle', 'Domino', 'Copper', 'Juniper', 'Rusty', 'Clover', 'Pepper', 'Bramble'],
  shark: ['Mako', 'Viper', 'Cutlass', 'Onyx', 'Raven', 'Flint', 'Sable', 'Tempest'],
}

export function namesake(players: readonly Player[], name: Name): Player | undefined {
  return players.find((player) => readAlike(player.readings, name.readings))
}

function freeName(night: Night, typed: string, self?: string): Outcome<Name> {
  const name = readName(typed)
  if (isRefusal(name)) return name
  if (!preferencesOf(night).rude && isRude(name.name)) return refuse('name-rude')
  const holder = namesake(
    night.players.all().filter(({ id }) => id !== self),
    name,
  )
  if (!holder) return name
  return refuse(self || isOnline(night, holder) ? 'name-taken' : 'name-offline')
}

export function join(night: Night, device: string, typed: string): Outcome<{ player: string }> {
  if (night.room.value.locked) return refuse('locked')
  if ((night.devices.get(device)?.players.length ?? 0) >= LIMITS.device)
    return refuse('device-full')
  const name = freeName(night, typed)
  if (isRefusal(name)) return name

  const first = night.players.all().every((player) => player.device === null)
  if (first && !isVenue(night)) night.room.patch({ hostDevice: device })
  // Someone who left and comes back under the same name keeps their score.
  const past = namesake(night.departed.all(), name)
  const returning = past?.device && !seatedAt(night, past) ? past.id : null
  return enrol(night, { ...name, id: returning ?? randomId(night.random), level: null, device })
}

export function addBot(night: Night, level: Level): Outcome<{ player: string }> {
  const players = night.players.all()
  for (let batch = 1; ; batch++) {
    const free = BOT_NAMES[level]
      .map((name) => (batch === 1 ? name : `${name} ${batch}`))
      .map((name) => ({ name, readings: readingsOf(name) }))
      .filter((name) => !namesake(players, name))
    if (!free.length) continue
    return enrol(night, {
      ...pick(free, night.random),
      id: randomId(night.random),
      level,
      device: null,
    })
  }
}

type Newcomer = Pick<Player, 'id' | 'name' | 'readings' | 'level' | 'device'>

function enrol(night: Night, newcomer: Newcomer): Outcome<{ player: string }> {
  const admitted = admit(night, { ...newcomer, look: freshLook(night, newcomer.device === null) })
  if (isRefusal(admitted)) return admitted
  placeLatecomer(night, admitted)
  return { player: admitted.id }
}

/** Adds a player at the end of the ring. */
export function admit(night: Night, newcomer: Newcomer & Pick<Player, 'look'>): Outcome<Player> {
  if (night.players.size >= LIMITS.night) return refuse('night-full')
  const watching = !night.tournament.value && night.tables.get(HOME_TABLE)
  const player: Player = {
    ...newcomer,
    seat: night.players.all().reduce((last, { seat }) => Math.max(last, seat + 1), 0),
    table: watching ? HOME_TABLE : null,
    standIn: false,
    called: false,
    queued: false,
  }
  night.departed.delete(player.id)
  night.players.set(player.id, player)
  if (player.device) holdPlayer(night, player.device, player.id)
  if (isCrowd(night)) night.room.patch({ hostDevice: null })
  return player
}

export function rename(night: Night, player: Player, typed: string): Outcome {
  const name = freeName(night, typed, player.id)
  return isRefusal(name) ? name : night.players.patch(player.id, name)
}
