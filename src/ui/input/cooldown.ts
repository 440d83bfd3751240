import {
  controlOf,
  hasChanged,
  snapshotOf,
  shownControls,
  takesRepeats,
  type Snapshot,
} from './controls'

/** Longer than the gap in a double tap, and shorter than it takes to read a new button. */
export const COOLDOWN_MS = 400
/** How long a finger is taken to stay above the spot that it tapped. */
const LINGER_MS = 1000

// kit.css takes a control that is cooling down out of hit testing, except while the page is probed.
const COOLING_DOWN = 'data-cooling-down'
const PROBING = 'data-probing'

const CHANGES: MutationObserverInit = {
  subtree: true,
  childList: true,
  characterData: true,
  attributeFilter: ['aria-label', 'class', 'hidden', 'inert', 'open', 'style'],
}

type Point = Pick<MouseEvent, 'clientX' | 'clientY'>

export interface Cooldowns {
  /** What is drawn at this point, be it cooling down or not. */
  elementAt(point: Point): Element | null
  /** Whether `element` is part of a control that has been cooling down at any moment from `time` on. */
  coolingSince(element: Element | null, time: number): boolean
  /** A control that was just worked cools down again, as does whatever takes its place under `finger`. */
  worked(control: Element | null, finger: Point | null): void
}

function snapshotAll(document: Document): Map<Element, Snapshot> {
  return new Map(shownControls(document).map((control) => [control, snapshotOf(control)]))
}

/** Marks each control for a moment after it appears, changes its words, moves or is uncovered. */
export function watchCooldowns(browser: Window): Cooldowns {
  const { document } = browser
  const now = (): number => browser.performance.now()
  const timers = new WeakMap<Element, number>()
  const readyAt = new WeakMap<Element, number>()
  // What was on show before the guard started has been there long enough.
  let snapshots = snapshotAll(document)
  let lastWorked: Element | null = null
  let lastTap: { finger: Point; under: Element | null; until: number } | null = null
  let stale = false

  function startCooldown(control: Element): void {
    control.toggleAttribute(COOLING_DOWN, true)
    browser.clearTimeout(timers.get(control))
    const timer = browser.setTimeout(() => {
      control.removeAttribute(COOLING_DOWN)
      readyAt.set(control, now())
    }, COOLDOWN_MS)
    timers.set(control, timer)
  }

  function elementAt({ clientX, clientY }: Point): Element | null {
    document.documentElement.toggleAttribute(PROBING, true)
    const element = document.elementFromPoint(clientX, clientY)
    document.documentElement.removeAttribute(PROBING)
    return element
  }

  function newUnderFinger(): Element | null {
    if (!lastTap || now() > lastTap.until) return null
    const before = lastTap.under
    lastTap.under = controlOf(elementAt(lastTap.finger))
    return lastTap.under === before ? null : lastTap.under
  }

  function survey(): void {
    if (!stale) return
    stale = false
    const before = snapshots
    snapshots = snapshotAll(document)
    const touched = [newUnderFinger(), lastWorked]
    lastWorked = null
    for (const [control, snapshot] of snapshots) {
      const was = before.get(control)
      if (!was || hasChanged(was, snapshot) || touched.includes(control)) startCooldown(control)
    }
  }

  function surveyBeforePaint(): void {
    if (!stale) browser.requestAnimationFrame(survey)
    stale = true
  }

  new MutationObserver(surveyBeforePaint).observe(document.body, CHANGES)
  browser.addEventListener('resize', surveyBeforePaint)
  // A press can come between a change and the next frame.
  for (const press of ['pointerdown', 'keydown']) browser.addEventListener(press, survey, true)

  return {
    elementAt,
    coolingSince(element, time) {
      for (let at = element; at; at = at.parentElement) {
        // A busy page handles a tap late, so the tap's own time counts.
        const ready = readyAt.get(at) ?? -Infinity
        if (at.hasAttribute(COOLING_DOWN) || (time < ready && ready <= now())) return true
      }
      return false
    },
    worked(control, finger) {
      if (control && !takesRepeats(control)) lastWorked = control
      if (finger) lastTap = { finger, under: control, until: now() + LINGER_MS }
      surveyBeforePaint()
    },
  }
}
