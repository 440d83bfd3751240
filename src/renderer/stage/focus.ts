import type { Directive } from 'vue'

const marked = new Set<HTMLElement>()
/** It appeared behind a sheet, and takes the focus when the sheet closes. */
let waiting: HTMLElement | undefined

/**
 * Marks the control that Enter should press when a screen appears. It takes the focus from
 * another only with `.insist`, which is for a control that all play waits on.
 */
export const vFirstFocus: Directive<HTMLElement, undefined, 'insist'> = {
  mounted(element, { modifiers }) {
    marked.add(element)
    if (!document.querySelector('[aria-modal]')) {
      if (modifiers.insist || document.activeElement === document.body) element.focus()
    } else if (modifiers.insist) waiting = element
  },
  unmounted: (element) => void marked.delete(element),
}

/** Finds the focus a place after a sheet has closed, even if what opened it has gone. */
export function restoreFocus(opener: Element | null): void {
  if (document.querySelector('[aria-modal]')) return
  const target = [waiting, opener, ...marked].find((it) => it?.isConnected && it !== document.body)
  waiting = undefined
  if (target instanceof HTMLElement) target.focus()
}
