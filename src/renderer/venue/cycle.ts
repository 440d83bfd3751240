export type Topic = 'seating' | 'tables' | 'champion' | 'bracket' | 'standings'

/** The topics that have something to show, in order, each with its number of pages. */
export type Programme = readonly (readonly [Topic, number])[]

export interface Slide {
  readonly topic: Topic
  /** From 0. */
  readonly page: number
}

/** Pages shown in one visit. A long topic carries on at its next, so it never starves the rest. */
const VISIT: Readonly<Record<Topic, number>> = {
  seating: 12,
  tables: 3,
  champion: 1,
  bracket: 1,
  standings: 2,
}

/** What is on screen after this many turns of the page. */
export function slideAt(programme: Programme, step: number): Slide | null {
  const lap = programme.flatMap(([topic, pages]) => {
    const visit = Math.min(pages, VISIT[topic])
    return Array.from({ length: visit }, (_, nth) => ({ topic, pages, visit, nth }))
  })
  const slot = lap[step % lap.length]
  if (!slot) return null
  const laps = Math.floor(step / lap.length)
  return { topic: slot.topic, page: (laps * slot.visit + slot.nth) % slot.pages }
}

/** As few pages as hold everything, evenly filled, so that the last is not a stub. */
export function paginate<T>(things: readonly T[], most: number): T[][] {
  const pages = Math.ceil(things.length / most)
  const edge = (page: number): number => Math.ceil((page * things.length) / pages)
  return Array.from({ length: pages }, (_, page) => things.slice(edge(page), edge(page + 1)))
}
