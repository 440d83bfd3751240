import { setFlagsFromString } from 'node:v8'

/**
 * Left alone, V8 lets the garbage of a full room grow to several times what is live. Keeping it down
 * costs processor time, and slows work on a large league, so it is done only while it is needed.
 */
export function spareMemory(on: boolean): void {
  setFlagsFromString(
    `--${on ? '' : 'no-'}optimize-for-size --semi-space-growth-factor=${on ? 1 : 2}`,
  )
}
