import type { Colour } from '#shared/looks'

/** An inline style that sets `--player` to a player's colour, for chips, cups and names. */
export function tint(colour: Colour): { '--player': string } {
  return { '--player': `var(--${colour})` }
}
