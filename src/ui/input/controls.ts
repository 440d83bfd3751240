const CONTROLS =
  'button, a[href], input, select, textarea, label, summary, [role="button"], [role="tab"]'
const FIELDS = 'select, textarea, input:not([type="checkbox"]):not([type="file"])'
const TOGGLES = '[aria-pressed], [aria-checked], [aria-expanded]'

/** What a control says and where it lies. Scrolling and animations change neither. */
export interface Snapshot {
  readonly label: string
  readonly left: number
  readonly top: number
  readonly width: number
  readonly height: number
}

/** A control has moved once less than this share of it lies where it was. */
const STILL_SHARE = 0.75

const isBackdrop = (element: Element): boolean =>
  element.querySelector(':scope > [aria-modal="true"]') !== null

/** Everything on show that answers a tap, with the backdrop of each dialog. */
export function shownControls(root: Document): HTMLElement[] {
  const backdrops = [...root.querySelectorAll('[aria-modal="true"]')].flatMap(
    (dialog) => dialog.parentElement ?? [],
  )
  return [...root.querySelectorAll<HTMLElement>(CONTROLS), ...backdrops].filter(
    (control) => control.offsetWidth > 0 && !control.closest('[inert]'),
  )
}

/** The control that a tap on `target` works, if any. */
export function controlOf(target: EventTarget | null): Element | null {
  if (!(target instanceof Element)) return null
  return target.closest(CONTROLS) ?? (isBackdrop(target) ? target : null)
}

export const isField = (control: Element | null): boolean => control?.matches(FIELDS) ?? false

/** A stepper bears only a sign or an arrow, and a field takes a double click to select a word. */
export function takesRepeats(control: Element): boolean {
  if (control.matches('button'))
    return !control.matches(TOGGLES) && !/[\p{L}\p{N}]/u.test(control.textContent)
  return isField(control)
}

export function snapshotOf(control: HTMLElement): Snapshot {
  let [left, top] = [0, 0]
  for (let at: Element | null = control; at instanceof HTMLElement; at = at.offsetParent) {
    left += at.offsetLeft
    top += at.offsetTop
  }
  const words = control.getAttribute('aria-label') ?? control.textContent
  // Without its figures, so that a countdown does not keep a button deaf.
  const label = control.matches(CONTROLS) ? words.replace(/\d+/g, '') : ''
  return { label, left, top, width: control.offsetWidth, height: control.offsetHeight }
}

export function hasChanged(was: Snapshot, now: Snapshot): boolean {
  const across = Math.min(was.left + was.width, now.left + now.width) - Math.max(was.left, now.left)
  const down = Math.min(was.top + was.height, now.top + now.height) - Math.max(was.top, now.top)
  const kept = Math.max(across, 0) * Math.max(down, 0)
  return was.label !== now.label || kept < now.width * now.height * STILL_SHARE
}

const FOCUSABLE = 'button:not(:disabled), a[href], input:not(:disabled), select, [tabindex="0"]'

export function focusables(root: ParentNode): HTMLElement[] {
  return [...root.querySelectorAll<HTMLElement>(FOCUSABLE)].filter(
    (element) => element.getClientRects().length > 0 && !element.closest('[inert]'),
  )
}
