import { expect, type Page } from '@playwright/test'
import { measure, type Box, type Piece } from './measure'

export interface LayoutRules {
  /** In CSS pixels, as is `minTarget`. */
  minText: number
  minTarget?: number
  /** Lets the page, or a part of it, scroll up and down. */
  mayScroll?: boolean
  /** A selector for text that may not end in an ellipsis. */
  inFull?: string
}

export const PHONE_LAYOUT: LayoutRules = { minText: 14, minTarget: 44 }

/** 28 px at 1080p, scaling with the screen. */
export function tvLayout(page: Page): LayoutRules {
  const { width, height } = page.viewportSize()!
  return { minText: 28 * Math.min(width / 1920, height / 1080) }
}

/** Boxes are rounded, and glyphs overhang a little. */
const SLACK = 1.5

/** The upright box around `box`, as seen by someone who is tilted as `frame` is. */
function seenFrom(frame: Box, box: Box): Box {
  if (!frame.turn && !box.turn) return box
  const turned = ([x, y]: number[], { left, top, right, bottom }: Box, by = 0) => {
    const [cx, cy] = [(left + right) / 2, (top + bottom) / 2]
    const [cos, sin] = [Math.cos(by), Math.sin(by)]
    return [cx + (x - cx) * cos - (y - cy) * sin, cy + (x - cx) * sin + (y - cy) * cos]
  }
  const corners = [box.left, box.right]
    .flatMap((x) => [box.top, box.bottom].map((y) => turned([x, y], box, box.turn)))
    .map((corner) => turned(corner, frame, -(frame.turn ?? 0)))
  const [xs, ys] = [corners.map(([x]) => x), corners.map(([, y]) => y)]
  return {
    left: Math.min(...xs),
    top: Math.min(...ys),
    right: Math.max(...xs),
    bottom: Math.max(...ys),
  }
}

function spills(box: Box, outer: Box) {
  const { left, top, right, bottom } = seenFrom(outer, box)
  return (
    Math.max(outer.left - left, outer.top - top, right - outer.right, bottom - outer.bottom) > SLACK
  )
}

const cross = (a: Box, b: Box) =>
  Math.min(a.right, b.right) - Math.max(a.left, b.left) > SLACK &&
  Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > SLACK

const meet = (a: Box, b: Box) => cross(a, seenFrom(a, b)) && cross(b, seenFrom(b, a))

const mayJostle = (a: Piece, b: Piece) => (a.isFace || b.isFace) && !a.fontSize && !b.fontSize

const nested = (a: Piece, b: Piece) =>
  a.id === b.id || a.within.includes(b.id) || b.within.includes(a.id)

function faultsOf(piece: Piece, { minText, minTarget = 0 }: LayoutRules) {
  const { box, name, fontSize } = piece
  const side = Math.min(box.right - box.left, box.bottom - box.top)
  return [
    piece.bounds.some((bound) => spills(box, bound)) && `clipped: ${name}`,
    fontSize && fontSize < minText - 0.25 && `too small: ${name} is ${fontSize.toFixed(1)} px`,
    piece.isControl &&
      side < minTarget - 0.5 &&
      `too small: ${name} is ${side.toFixed(1)} px across`,
  ].filter((fault) => typeof fault === 'string')
}

/** Waits for fonts, and for every animation that has an end within a few seconds. */
export async function settle(page: Page) {
  await page.evaluate(async () => {
    await new Promise(requestAnimationFrame)
    await document.fonts.ready
    const brief = document
      .getAnimations()
      .filter(
        (it) => it.playState === 'running' && Number(it.effect?.getComputedTiming().endTime) < 4000,
      )
    await Promise.allSettled(brief.map((animation) => animation.finished))
  })
}

/**
 * Everything that is clipped, overlapping, scrolled or too small. While a modal dialog is open only
 * that is measured. Decoration, such as confetti, opts out with `data-layout="ignore"`.
 */
export async function layoutFaults(page: Page, rules: LayoutRules) {
  await settle(page)
  const { pieces, scrolled }: { pieces: Piece[]; scrolled: string[] } = JSON.parse(
    await page.evaluate(measure, rules),
  )
  const overlaps = pieces.flatMap((a, i) =>
    pieces
      .slice(i + 1)
      .filter(
        (b) =>
          !nested(a, b) &&
          !mayJostle(a, b) &&
          (a.scroller === b.scroller ? meet(a.box, b.box) : meet(a.seen, b.seen)),
      )
      .map((b) => `overlapping: ${a.name} and ${b.name}`),
  )
  return [
    ...(pieces.length === 0 ? ['empty: there is nothing on the page'] : []),
    ...scrolled.map((name) => `scrolled: ${name}`),
    ...pieces.flatMap((piece) => faultsOf(piece, rules)),
    ...overlaps,
  ]
}

/** Short, so that a faulty screen cannot pass by giving way to the next one. */
const PATIENCE_MS = 4000

/** Looks again at a page that may be between two screens. A slow look is never cut off. */
export async function expectSoundLayout(page: Page, rules: LayoutRules) {
  let faults = await layoutFaults(page, rules)
  const deadline = Date.now() + PATIENCE_MS
  while (faults.length > 0 && Date.now() < deadline) faults = await layoutFaults(page, rules)
  expect(faults, 'layout').toEqual([])
}
