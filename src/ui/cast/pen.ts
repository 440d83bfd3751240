import { h, type FunctionalComponent, type VNode } from 'vue'

/** Part of a drawing. It inherits an ink outline, and is plain data so that cups can share it. */
export interface Shape {
  readonly tag: 'g' | 'path' | 'ellipse'
  readonly attributes: Readonly<Record<string, string | number | undefined>>
  readonly parts?: readonly Shape[]
}

/** An offset, then a turn in degrees and a scale about it. `mirror` swaps left and right. */
interface Placement {
  readonly x?: number
  readonly y?: number
  readonly turn?: number
  readonly scale?: number
  readonly stretch?: number
  readonly mirror?: boolean
}

export const INK = '#21101a'
export const WHITE = '#ffffff'
export const IVORY = '#fff8e7'
export const BRASS = '#f7c04a'
export const RED = '#e0392f'
export const HIDE = '#74401f'
export const TAN = '#c98a4b'
export const THREAD = '#ffe9bd'
export const TIN = '#b9c6cf'
export const WATER = '#a5e4ff'

const OUTLINE = 4.5

export function shape(d: string, fill: string): Shape {
  return { tag: 'path', attributes: { d, fill } }
}

/** A patch of colour, with no outline. */
export function patch(d: string, fill: string, opacity?: number): Shape {
  return { tag: 'path', attributes: { d, fill, 'fill-opacity': opacity, stroke: 'none' } }
}

export function line(d: string, stroke = INK, width = OUTLINE, dashes?: string): Shape {
  const attributes = { d, fill: 'none', stroke, 'stroke-width': width, 'stroke-dasharray': dashes }
  return { tag: 'path', attributes }
}

/** A line with an outline of its own. */
export function tube(d: string, colour: string, width: number): Shape {
  return group(line(d, INK, width + 2 * OUTLINE), line(d, colour, width))
}

export function oval(cx: number, cy: number, rx: number, ry: number, fill: string): Shape {
  return { tag: 'ellipse', attributes: { cx, cy, rx, ry, fill } }
}

export function ball(x: number, y: number, radius: number, fill: string): Shape {
  return oval(x, y, radius, radius, fill)
}

/** Spots of one size, with no outline. */
export function dots(fill: string, radius: number, ...centres: (readonly number[])[]): Shape {
  return line(centres.map(([x, y]) => `M${x} ${y}h.01`).join(''), fill, 2 * radius)
}

export function group(...parts: Shape[]): Shape {
  return { tag: 'g', attributes: {}, parts }
}

export function outlined(width: number, ...parts: Shape[]): Shape {
  return { tag: 'g', attributes: { 'stroke-width': width }, parts }
}

export function thin(...parts: Shape[]): Shape {
  return outlined(3, ...parts)
}

export function at(placement: Placement, ...parts: Shape[]): Shape {
  const { x = 0, y = 0, turn = 0, scale = 1, stretch = scale, mirror } = placement
  const transform = `translate(${x} ${y})rotate(${turn})scale(${mirror ? -scale : scale} ${stretch})`
  return { tag: 'g', attributes: { transform }, parts }
}

/** The parts, and their mirror image. */
export function pair(...parts: Shape[]): Shape {
  return group(...parts, at({ mirror: true }, ...parts))
}

/** Goes `share` of the way from one six-digit colour to another. */
export function mix(from: string, to: string, share: number): string {
  const channels = [1, 3, 5].map((start) => {
    const [a = 0, b = 0] = [from, to].map((hex) => parseInt(hex.slice(start, start + 2), 16))
    return Math.round(a + (b - a) * share)
  })
  return `#${channels.map((channel) => channel.toString(16).padStart(2, '0')).join('')}`
}

function draw({ tag, attributes, parts }: Shape): VNode {
  return h(tag, attributes, parts?.map(draw))
}

const PEN = {
  stroke: INK,
  'stroke-width': OUTLINE,
  'stroke-linecap': 'round',
  'stroke-linejoin': 'round',
}

/** Goes inside an `<svg>`. */
export const Drawing: FunctionalComponent<{ of: Shape }> = ({ of }) => h('g', PEN, [draw(of)])
Drawing.props = ['of']
