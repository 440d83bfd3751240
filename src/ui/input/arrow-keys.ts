import { getNextFocus } from '@bbc/tv-lrud-spatial'
import { focusables } from './controls'

/** Left and right belong to a slider, and to a text field until the caret reaches its end. */
function keepsKey(element: Element | null, key: string): boolean {
  if (!(element instanceof HTMLInputElement) || key === 'ArrowUp' || key === 'ArrowDown')
    return false
  if (element.selectionStart === null) return element.type === 'range'
  return key === 'ArrowLeft'
    ? element.selectionEnd !== 0
    : element.selectionStart < element.value.length
}

/** A keydown handler that moves the focus to the nearest control under `root`, as a TV remote does. */
export function moveFocus(event: KeyboardEvent, root: HTMLElement): void {
  if (!event.key.startsWith('Arrow') || event.defaultPrevented || event.altKey || event.metaKey)
    return
  const current = root.ownerDocument.activeElement
  if (keepsKey(current, event.key)) return
  event.preventDefault()
  const scope = [...root.querySelectorAll<HTMLElement>('[aria-modal="true"]')].pop() ?? root
  const all = focusables(scope)
  const from = all.find((element) => element === current)
  const next = from ? getNextFocus(from, event.keyCode, scope) : all[0]
  next?.focus()
}
