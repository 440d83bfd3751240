import { isVenue } from '../people/player'
import { isHostMissing } from '../people/rights'
import { finishTapping } from '../people/seating'
import type { Reclaim } from '../records/people'
import type { Wait } from './timers'
import type { Pacing } from './waits'

const HOST_AWAY = 60_000
const REQUEST_LIFE = 3 * 60_000
const TAP_PATIENCE = 45_000
const IDLE_CHECK = 60_000

export function hostWait({ night, run }: Pacing): Wait | null {
  const { device, away } = night.rights.value
  if (!device || away || isVenue(night) || !isHostMissing(night)) return null
  return {
    key: device,
    length: HOST_AWAY,
    run: () => run(() => night.rights.patch({ away: true })),
  }
}

export function requestWait({ night, run }: Pacing, { device, player, request }: Reclaim): Wait {
  const lapse = (): void => run(() => night.reclaims.delete(device))
  return { key: `${player} ${request}`, length: REQUEST_LIFE, run: lapse }
}

/** Tapping holds up any game in play, so there it gives up on guests who do not tap. */
export function tappingWait({ night, run }: Pacing): Wait | null {
  const { seating } = night.room.value
  if (!seating || night.tables.all().every((table) => table.over)) return null
  return {
    key: `${seating.length}`,
    length: TAP_PATIENCE,
    run: () => run(() => finishTapping(night)),
  }
}

/** Any step ends a night that has gone idle, so an empty one is enough. */
export function idleWait({ run }: Pacing): Wait {
  return { key: 'idle', length: IDLE_CHECK, run: () => run(() => undefined) }
}

export function formatWait({ night, run }: Pacing): Wait | null {
  const wait = night.format().wait?.()
  return wait ? { key: wait.key, length: wait.length, run: () => run(wait.step) } : null
}
