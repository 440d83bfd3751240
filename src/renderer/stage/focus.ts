import type { Directive } from 'vue'

function isFree(): boolean {
  return document.activeElement === document.body && !document.querySelector('[aria-modal]')
}

/** Marks the control that Enter should press when a screen appears. It never takes the focus from another. */
export const vFirstFocus: Directive<HTMLElement> = {
  mounted(element) {
    if (isFree()) element.focus()
  },
}
