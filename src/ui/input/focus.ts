import type { Directive } from 'vue'

/** Takes the focus on appearing, so that a keyboard or screen reader is not left on what has gone. */
export const vFocus: Directive<HTMLElement> = {
  mounted: (element) => element.focus({ preventScroll: true }),
}
