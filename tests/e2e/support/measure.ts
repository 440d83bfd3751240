export interface Box {
  left: number
  top: number
  right: number
  bottom: number
  /** How far it is tilted about its middle, in radians. */
  turn?: number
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
  /** A decorative cup's face. It may be cropped or jostled, but no text may lie across it. */
  isFace?: boolean
}

/** Runs in the page, so it can use nothing from outside itself. */
export function measure({ mayScroll, inFull }: { mayScroll?: boolean; inFull?: string }) {
  const CONTROLS = 'button, a[href], input, select, textarea'
  const PICTURES = 'img, [role="img"], .cup, .die'
  const root = [...document.querySelectorAll('[aria-modal="true"]')].at(-1) ?? document.body
  const elements = [root, ...root.querySelectorAll('*')].filter(
    (element) =>
      element.checkVisibility({ opacityProperty: true, visibilityProperty: true }) &&
      !element.closest('.visually-hidden, [data-layout="ignore"], option, .cup *'),
  )
  const solids = elements.filter((element) => element.matches(`${CONTROLS}, ${PICTURES}`))

  const matrices = new Map<Element, DOMMatrix>()
  function matrixOf(element: Element | null): DOMMatrix {
    if (!element) return new DOMMatrix()
    if (element instanceof SVGGraphicsElement && element.ownerSVGElement)
      return DOMMatrix.fromMatrix(element.getScreenCTM()!)
    if (!matrices.has(element)) {
      const own = new DOMMatrix(getComputedStyle(element).transform)
      matrices.set(element, matrixOf(element.parentElement).multiply(own))
    }
    return matrices.get(element)!
  }

  /** The browser gives the upright box around a tilted one. This works back to the tilted one. */
  function boxOf(element: Element, rect = element.getBoundingClientRect()): Box {
    const { a, b } = matrixOf(element)
    const angle = Math.atan(b / a)
    const turn = Math.abs(angle) < 0.5 ? angle : 0
    const [cos, sin] = [Math.cos(turn), Math.abs(Math.sin(turn))]
    const across = (rect.width * cos - rect.height * sin) / Math.cos(2 * turn) / 2
    const down = (rect.height * cos - rect.width * sin) / Math.cos(2 * turn) / 2
    const [x, y] = [rect.left + rect.width / 2, rect.top + rect.height / 2]
    return { left: x - across, top: y - down, right: x + across, bottom: y + down, turn }
  }

  /** Without the hat, the arms and the foot, which are drawn to overlap their neighbours. */
  function faceOf(cup: Element): Box {
    const { left, top, right, bottom, turn } = boxOf(cup)
    const [side, height] = [(right - left) * 0.25, bottom - top]
    return {
      left: left + side,
      right: right - side,
      top: top + height * 0.5,
      bottom: top + height * 0.75,
      turn,
    }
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
    const tall = (bound: Box) => ({ ...bound, top: -1e6, bottom: 1e6, turn: 0 })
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
    const { c, d } = matrixOf(parent)
    const fontSize = parseFloat(getComputedStyle(parent).fontSize) * Math.hypot(c, d)
    return [...range.getClientRects()].map((line) => {
      // A line's box is taller than its letters.
      const middle = (line.top + line.bottom) / 2
      const ink = {
        ...boxOf(parent, line),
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
    ...solids.map((solid, id) => {
      const isFace = solid.matches('.cup') && solid.closest('[aria-hidden="true"]') !== null
      const placed = place(isFace ? faceOf(solid) : boxOf(solid), solid.parentElement)
      const bounds = isFace ? placed.bounds.slice(-1) : placed.bounds
      return {
        id,
        name: nameOf(solid),
        isControl: solid.matches(CONTROLS),
        isFace,
        ...placed,
        bounds,
      }
    }),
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
