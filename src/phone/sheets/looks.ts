import { COLOURS, EMBLEMS, type Look } from '#shared/looks'

export type Outfit = Pick<Look, 'colour' | 'emblem'>

export const isWorn = ({ colour, emblem }: Outfit, worn: readonly Outfit[]): boolean =>
  worn.some((other) => other.colour === colour && other.emblem === emblem)

/** Another hat in another colour, sharing as little with anyone else's cup as the room allows. */
export function surprise(own: Outfit, others: readonly Outfit[], random: () => number): Outfit {
  const likeness = ({ colour, emblem }: Outfit): number =>
    others.filter((other) => other.colour === colour).length +
    others.filter((other) => other.emblem === emblem).length
  const free = COLOURS.flatMap((colour) => EMBLEMS.map((emblem) => ({ colour, emblem }))).filter(
    (it) => it.colour !== own.colour && it.emblem !== own.emblem && !isWorn(it, others),
  )
  const least = Math.min(...free.map(likeness))
  const best = free.filter((it) => likeness(it) === least)
  return best[Math.floor(random() * best.length)] ?? own
}
