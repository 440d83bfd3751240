type Box = Pick<DOMRect, 'left' | 'right' | 'top' | 'bottom'>

const FOCUSABLE = 'button:not(:disabled), a[href], input:not(:disabled), select, [tabindex="0"]'

/** Turns a box so that the arrow points right, which leaves one direction to reason about. */
const FACING: Readonly<Record<string, (box: Box) => Box>> = {
  ArrowRight: (box) => box,
  ArrowLeft: ({ left, right, top, bottom }) => ({ left: -right, right: -left, top, bottom }),
  ArrowDown: (box) => ({ left: box.top, right: box.bottom, top: box.left, bottom: box.right }),
  ArrowUp: (box) => ({ left: -box.bottom, right: -box.top, top: box.left, bottom: box.right }),
}

function distance(from: Box, to: Box): number {
  const ahead = to.left - from.right
  if (ahead < -Math.min(from.right - from.left, to.right - to.left) / 4) return Infinity
  const aside = Math.max(0, to.top - from.bottom, from.top - to.bottom)
  const offCentre = Math.abs(to.top + to.bottom - from.top - from.bottom) / 2
  return ahead + aside * 2 + offCentre / 10
}

/** The index of the box that an arrow key leads to, or -1 at the edge. */
export function neighbour(from: Box, boxes: readonly Box[], key: string): number {
  const face = FACING[key]
  const distances = face ? boxes.map((box) => distance(face(from), face(box))) : []
  const nearest = Math.min(...distances)
  return nearest === Infinity ? -1 : distances.indexOf(nearest)
}

export function focusables(root: ParentNode): HTMLElement[] {
  return [...root.querySelectorAll<HTMLElement>(FOCUSABLE)].filter(
    (element) => element.getClientRects().length > 0 && !element.closest('[inert]'),
  )
}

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
export function moveFocus(event: KeyboardEvent, root: Element): void {
  if (!(event.key in FACING) || event.defaultPrevented || event.altKey || event.metaKey) return
  const current = root.ownerDocument.activeElement
  if (keepsKey(current, event.key)) return
  event.preventDefault()
  const all = focusables(root)
  if (!current || !all.includes(current as HTMLElement)) return all[0]?.focus()
  const others = all.filter((element) => element !== current)
  const boxes = others.map((element) => element.getBoundingClientRect())
  others[neighbour(current.getBoundingClientRect(), boxes, event.key)]?.focus()
}
