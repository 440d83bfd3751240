/** Every screen is laid out on a stage of this size, which is then scaled to the display. */
export const STAGE = { width: 1920, height: 1080, marginX: 96, marginY: 54 } as const

export interface Point {
  readonly x: number
  readonly y: number
}

export interface Box {
  readonly left: number
  readonly top: number
  readonly width: number
  readonly height: number
}

export function box(left: number, top: number, right: number, bottom: number): Box {
  return { left, top, width: right - left, height: bottom - top }
}
