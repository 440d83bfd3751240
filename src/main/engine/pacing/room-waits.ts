import type { StepWait } from '../format'
import type { Night } from '../night'
import { isVenue } from '../people/player'
import { isHostMissing } from '../people/rights'
import { finishTapping } from '../people/seating'
import type { Reclaim } from '../records/people'

const HOST_AWAY = 60_000
const REQUEST_LIFE = 3 * 60_000
const TAP_PATIENCE = 45_000
/** The stopwatch is saved no more often than the first, and a crash loses at most the second. */
const [STOPWATCH_GRAIN, STOPWATCH_BEAT] = [1000, 5000]

/** Any step ends a night that has gone idle, so an empty one is enough. */
export const IDLE_WAIT: StepWait = { key: 'idle', length: 60_000, step: () => undefined }

export function hostWait(night: Night): StepWait | null {
  const { device, away } = night.rights.value
  if (!device || away || isVenue(night) || !isHostMissing(night)) return null
  return { key: device, length: HOST_AWAY, step: () => night.rights.patch({ away: true }) }
}

export function requestWait(night: Night, { device, player, request }: Reclaim): StepWait {
  const lapse = (): void => night.reclaims.delete(device)
  return { key: `${player} ${request}`, length: REQUEST_LIFE, step: lapse }
}

/** Tapping holds up any game in play, so there it gives up on guests who do not tap. */
export function tappingWait(night: Night): StepWait | null {
  const { seating } = night.room.value
  if (!seating || night.tables.all().every((table) => table.over)) return null
  return { key: `${seating.length}`, length: TAP_PATIENCE, step: () => finishTapping(night) }
}

export function saveStopwatch(night: Night): void {
  const reading = night.playTime.read()
  if (reading - night.stopwatch.value.reading >= STOPWATCH_GRAIN) night.stopwatch.set({ reading })
}

export function stopwatchWait(night: Night): StepWait | null {
  if (!night.format().bell?.()) return null
  return { key: 'beat', length: STOPWATCH_BEAT, step: () => saveStopwatch(night) }
}
