import { controlOf, isField } from './controls'
import { COOLDOWN_MS, watchCooldowns, type Cooldowns } from './cooldown'

/** Safari ends a composition before the key that ended it arrives, and marks that key only so. */
const IME_KEY_CODE = 229

function ignore(event: Event): void {
  event.preventDefault()
  event.stopPropagation()
}

function guardTaps(browser: Window, cooldowns: Cooldowns): void {
  let press = { at: 0, ignored: false }

  // The two differ when a browser helps a finger that just misses a control.
  const lands = (event: MouseEvent): boolean =>
    [cooldowns.elementAt(event), controlOf(event.target)].every(
      (element) => !cooldowns.coolingSince(element, press.at),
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
    if (event.detail === 0) return cooldowns.worked(control, null)
    if (press.ignored || !lands(event)) return ignore(event)
    const held = event.timeStamp - press.at > COOLDOWN_MS
    cooldowns.worked(held ? null : control, event)
  }

  browser.addEventListener('pointerdown', onPointerDown, true)
  browser.addEventListener('mousedown', onMouseDown, true)
  browser.document.addEventListener('click', onClick, true)
}

/** Only a second or held Enter or Space is suspect. After any other key, a press is meant. */
function guardKeys(browser: Window, cooldowns: Cooldowns): void {
  let press: { at: number; began: number } | null = null

  function onKeyDown(event: KeyboardEvent): void {
    if (event.isComposing || event.keyCode === IME_KEY_CODE) return event.stopImmediatePropagation()
    const control = controlOf(event.target)
    const presses = event.key === 'Enter' || (event.key === ' ' && !isField(control))
    const last = press
    const at = event.timeStamp
    press = presses ? { at, began: event.repeat && last ? last.began : at } : null
    if (!press || !last || !(event.repeat || at - last.at < COOLDOWN_MS)) return
    if (cooldowns.coolingSince(control, press.began)) ignore(event)
  }

  browser.addEventListener('keydown', onKeyDown, true)
  // Text can also arrive by voice or from an on-screen keyboard.
  browser.addEventListener('beforeinput', () => (press = null), true)
}

/**
 * Keeps from the page what was not meant for it: a press on a control that is still cooling down, and
 * keys that belong to an input method. Call it once, before anything else listens.
 */
export function guardInput(browser: Window): void {
  const cooldowns = watchCooldowns(browser)
  guardTaps(browser, cooldowns)
  guardKeys(browser, cooldowns)
}
