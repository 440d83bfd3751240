import { useIntervalFn } from '@vueuse/core'
import { computed, ref, shallowRef, watch, type ComputedRef } from 'vue'
import { slideAt, type Programme, type Slide } from './cycle'

const SLIDE_MS = 9000

interface Slideshow {
  readonly slide: ComputedRef<Slide | null>
  /** Whether there is any other page to turn to. */
  readonly turns: ComputedRef<boolean>
  next(): void
}

/** Turns the pages while `running`, and begins again whenever `chapter` changes. */
export function useSlideshow(
  programme: () => Programme,
  chapter: () => string,
  running: () => boolean,
): Slideshow {
  const step = ref(0)
  // Kept from the last turn of the page, so that news never turns it early.
  const settled = shallowRef(programme())
  const { resume } = useIntervalFn(() => running() && turnTo(step.value + 1), SLIDE_MS)

  function turnTo(wanted: number): void {
    step.value = wanted
    settled.value = programme()
    resume()
  }

  watch(chapter, () => turnTo(0))

  return {
    slide: computed(() => {
      const slide = slideAt(settled.value, step.value)
      const pages = new Map(programme()).get(slide?.topic ?? 'tables') ?? 0
      return slide && slide.page < pages ? slide : slideAt(programme(), 0)
    }),
    turns: computed(() => programme().reduce((sum, [, pages]) => sum + pages, 0) > 1),
    next: () => turnTo(step.value + 1),
  }
}
