import { useIntervalFn } from '@vueuse/core'
import { computed, ref, shallowRef, watch, type ComputedRef } from 'vue'

export type Topic =
  | 'seating'
  | 'tables'
  | 'champion'
  | 'bracket'
  | 'standings'
  | 'teams'
  | 'corrections'
  | 'slides'
  | 'season'

/** The topics that have something to show, in order, each with its number of pages. */
export type Playlist = readonly (readonly [Topic, number])[]

export interface Slide {
  readonly topic: Topic
  /** From 0. */
  readonly page: number
}

/** Pages shown in one visit. A long topic carries on at its next, so it never starves the rest. */
const VISIT: Readonly<Record<Topic, number>> = {
  seating: 16,
  tables: 3,
  champion: 1,
  bracket: 1,
  standings: 2,
  teams: 1,
  corrections: 1,
  slides: 3,
  season: 1,
}

/** What is on screen after this many turns of the page. */
export function slideAt(playlist: Playlist, step: number): Slide | null {
  const lap = playlist.flatMap(([topic, pages]) => {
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

/** "H–N", for a page of names in alphabetical order. */
export function lettersOf(page: readonly { name: string }[]): string {
  const ends = [...page.slice(0, 1), ...page.slice(-1)]
  const initials = ends.map(({ name }) => Array.from(name.toUpperCase())[0])
  return [...new Set(initials)].join('–')
}

const SLIDE_MS = 9000

interface Slideshow {
  readonly slide: ComputedRef<Slide | null>
  /** Whether there is any other page to turn to. */
  readonly turns: ComputedRef<boolean>
  next(): void
}

/** Turns the pages while `running`, and begins again whenever `chapter` changes. */
export function useSlideshow(
  playlist: () => Playlist,
  chapter: () => string,
  running: () => boolean,
): Slideshow {
  const step = ref(0)
  // Kept from the last turn of the page, so that news never turns it early.
  const settled = shallowRef(playlist())
  const { resume } = useIntervalFn(() => running() && turnTo(step.value + 1), SLIDE_MS)

  function turnTo(wanted: number): void {
    step.value = wanted
    settled.value = playlist()
    resume()
  }

  watch(chapter, () => turnTo(0))

  return {
    slide: computed(() => {
      const slide = slideAt(settled.value, step.value)
      const pages = new Map(playlist()).get(slide?.topic ?? 'tables') ?? 0
      return slide && slide.page < pages ? slide : slideAt(playlist(), 0)
    }),
    turns: computed(() => playlist().reduce((sum, [, pages]) => sum + pages, 0) > 1),
    next: () => turnTo(step.value + 1),
  }
}
