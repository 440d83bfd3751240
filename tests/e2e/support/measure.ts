export interface Box {
  left: number
  top: number
  right: number
  bottom: number
}

/** A line of text, a control or a picture. */
export interface Piece {
  id: number
  name: string
  box: Box
  /** The boxes that it has to stay inside. */
  bounds: Box[]
  /** The controls and pictures that it is part of. */
  within: number[]
  /** The part that scrolls it, if any, and how much of it shows there now. */
  scroller: number | null
  seen: Box
  fontSize?: number
  isControl?: boolean
}

/** Runs in the page, so it can use nothing from outside itself. */
export function measure({ mayScroll, inFull }: { mayScroll?: boolean; inFull?: string }) {
  const CONTROLS = 'button, a[href], input, select, textarea'
  const PICTURES = 'img, [role="img"], .cup, .die'
  const root = [...document.querySelectorAll('[aria-modal="true"]')].at(-1) ?? document.body
  const elements = [root, ...root.querySelectorAll('*')].filter(
    (element) =>
      element.checkVisibility({ opacityProperty: true, visibilityProperty: true }) &&
      !element.closest('.visually-hidden, [data-layout="ignore"], option'),
  )
  const solids = elements.filter((element) => element.matches(`${CONTROLS}, ${PICTURES}`))
  const boxOf = (source: Element | DOMRect): Box => {
    const { left, top, right, bottom } =
      source instanceof Element ? source.getBoundingClientRect() : source
    return { left, top, right, bottom }
  }
  // Every piece asks after each of its ancestors.
  const frames = new Map()
  function frameOf(element: Element) {
    if (!frames.has(element)) {
      const { textOverflow, overflow, overflowY, position } = getComputedStyle(element)
      frames.set(element, {
        style: { textOverflow, overflow, overflowY, position },
        frame: boxOf(element),
      })
    }
    return frames.get(element)
  }
  const nameOf = (element: Element) =>
    `<${element.localName} ${element.getAttribute('aria-label') ?? element.getAttribute('class') ?? ''}> ${element.textContent.trim().slice(0, 24)}`.trim()
  const scrolls = (overflow: string) => overflow === 'auto' || overflow === 'scroll'

  function place(box: Box, parent: Element | null) {
    const bounds: Box[] = []
    const tall = (bound: Box) => ({ ...bound, top: -1e6, bottom: 1e6 })
    let scroller: number | null = null
    let [top, bottom] = [box.top, box.bottom]
    for (let at = parent; at && at !== document.body; at = at.parentElement) {
      const { style, frame } = frameOf(at)
      if (style.textOverflow === 'ellipsis' && !(inFull && at.closest(inFull))) {
        box = { ...box, right: Math.min(box.right, frame.right) }
      }
      if (mayScroll && scrolls(style.overflowY)) {
        scroller ??= elements.indexOf(at)
        top = Math.max(top, frame.top)
        bottom = Math.min(bottom, frame.bottom)
      }
      if (style.overflow !== 'visible' || at.matches(CONTROLS))
        bounds.push(scroller === null ? frame : tall(frame))
      if (style.position === 'fixed') break
    }
    const screen = { left: 0, top: 0, right: innerWidth, bottom: innerHeight }
    const within = solids.flatMap((solid, id) => (solid.contains(parent) ? [id] : []))
    bounds.push(mayScroll ? tall(screen) : screen)
    return { box, bounds, within, scroller, seen: { ...box, top, bottom } }
  }

  function linesOf(node: Node, parent: Element, id: number): Piece[] {
    const range = document.createRange()
    range.selectNodeContents(node)
    const scale =
      parent instanceof SVGGraphicsElement
        ? Math.hypot(parent.getScreenCTM()!.a, parent.getScreenCTM()!.b)
        : parent.getBoundingClientRect().height /
          (parseFloat(getComputedStyle(parent).height) || (parent as HTMLElement).offsetHeight)
    // An inline box has only its rounded offsetHeight, so a scale near 1 is no scale.
    const fontSize =
      parseFloat(getComputedStyle(parent).fontSize) * (Math.abs(scale - 1) > 0.05 ? scale : 1)
    return [...range.getClientRects()].map((line) => {
      // A line's box is taller than its letters.
      const middle = (line.top + line.bottom) / 2
      const ink = {
        ...boxOf(line),
        top: middle - fontSize * 0.38,
        bottom: middle + fontSize * 0.38,
      }
      return {
        id,
        name: `"${node.textContent!.trim().slice(0, 32)}"`,
        fontSize,
        ...place(ink, parent),
      }
    })
  }

  const texts = elements.flatMap((parent) =>
    [...parent.childNodes]
      .filter((node) => node instanceof Text && node.data.trim())
      .map((node) => ({ node, parent })),
  )
  const pieces: Piece[] = [
    ...solids.map((solid, id) => ({
      id,
      name: nameOf(solid),
      isControl: solid.matches(CONTROLS),
      ...place(boxOf(solid), solid.parentElement),
    })),
    ...texts.flatMap(({ node, parent }, i) => linesOf(node, parent, solids.length + i)),
  ]

  const scrolled = [document.documentElement, ...elements].filter((element) => {
    const { overflowX, overflowY } = getComputedStyle(element)
    const isPage = element === document.documentElement
    const moves = (overflow: string) => scrolls(overflow) || (isPage && overflow === 'visible')
    return (
      (moves(overflowX) && element.scrollWidth > element.clientWidth + 1) ||
      (moves(overflowY) && element.scrollHeight > element.clientHeight + 1 && !mayScroll)
    )
  })
  // Playwright is slow to carry many small objects.
  return JSON.stringify({ pieces, scrolled: scrolled.map(nameOf) })
}
