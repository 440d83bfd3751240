import type { Mood } from '#ui/cast/moods'

/** How a cup takes finishing in this place. */
export function moodAt(place: number, of: number): Mood {
  if (place === 1) return 'champion'
  return place <= of / 2 ? 'smug' : 'laugh'
}
