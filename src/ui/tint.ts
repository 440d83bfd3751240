import type { Colour } from '#shared/looks'
import { LEATHER, lightened } from './cast/colours'

/** An inline style with a player's colour, and one that is light enough to read against ink. */
export function tint(colour: Colour): { '--player': string; '--player-light': string } {
  return { '--player': LEATHER[colour], '--player-light': lightened(colour) }
}
