import { controlOf, isField } from './controls'
import { SETTLE_MS, watchSettling, type Settling } from './settling'

/** Safari ends a composition before the key that ended it arrives, and marks that key only so. */
const IME_KEY_CODE = 229

function ignore(event: Event): void {
  event.preventDefault()
  event.stopPropagation()
}

function guardTaps(browser: Window, settling: Settling): void {
  let press = { at: 0, ignored: false }

  // The two differ when a browser helps a finger that just misses a control.
  const lands = (event: MouseEvent): boolean =>
    [settling.elementAt(event), controlOf(event.target)].every(
      (element) => !settling.unsettledSince(element, press.at),
    )

  function onPointerDown(event: PointerEvent): void {
    if (!event.isTrusted) return
    press = { at: event.timeStamp, ignored: false }
    press.ignored = !lands(event)
    if (press.ignored) ignore(event)
  }

  function onMouseDown(event: MouseEvent): void {
    if (event.isTrusted && press.ignored) ignore(event)
  }

  function onClick(event: MouseEvent): void {
    if (!event.isTrusted) return
    const control = controlOf(event.target)
    // A click with no count comes from a key or a screen reader.
    if (event.detail === 0) return settling.worked(control, null)
    if (press.ignored || !lands(event)) return ignore(event)
    const held = event.timeStamp - press.at > SETTLE_MS
    settling.worked(held ? null : control, event)
  }

  browser.addEventListener('pointerdown', onPointerDown, true)
  browser.addEventListener('mousedown', onMouseDown, true)
  browser.document.addEventListener('click', onClick, true)
}

/** Only a second or held Enter or Space is suspect. After any other key, a press is meant. */
function guardKeys(browser: Window, settling: Settling): void {
  let press: { at: number; began: number } | null = null

  function onKeyDown(event: KeyboardEvent): void {
    if (event.isComposing || event.keyCode === IME_KEY_CODE) return event.stopImmediatePropagation()
    const control = controlOf(event.target)
    const presses = event.key === 'Enter' || (event.key === ' ' && !isField(control))
    const last = press
    const at = event.timeStamp
    press = presses ? { at, began: event.repeat && last ? last.began : at } : null
    if (!press || !last || !(event.repeat || at - last.at < SETTLE_MS)) return
    if (settling.unsettledSince(control, press.began)) ignore(event)
  }

  browser.addEventListener('keydown', onKeyDown, true)
  // Text can also arrive by voice or from an on-screen keyboard.
  browser.addEventListener('beforeinput', () => (press = null), true)
}

/**
 * Keeps from the page what was not meant for it: a press on a control that is still settling, and
 * keys that belong to an input method. Call it once, before anything else listens.
 */
export function guardInput(browser: Window): void {
  const settling = watchSettling(browser)
  guardTaps(browser, settling)
  guardKeys(browser, settling)
}
