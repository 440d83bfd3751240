import type { Colour } from '#shared/looks'
import { mix, WHITE } from './pen'

/** The leather of each cup. */
export const LEATHER: Readonly<Record<Colour, string>> = {
  coral: '#f9705c',
  sky: '#62b8f5',
  amber: '#f7b02e',
  violet: '#9d6ff0',
  mint: '#86e3b0',
  pink: '#ffa3c7',
  lime: '#b2d936',
  indigo: '#5c62d6',
  aqua: '#2fd3dc',
  tan: '#d6a36c',
  cherry: '#d42f45',
  tangerine: '#f7821b',
  lemon: '#fbe866',
  fern: '#46ac48',
  teal: '#1c94a0',
  cobalt: '#2380ee',
  lilac: '#cfbaf7',
  fuchsia: '#e249b4',
  bone: '#eee2c8',
  cocoa: '#9a6048',
}

const DARK: readonly Colour[] = [
  'violet',
  'indigo',
  'cherry',
  'fern',
  'teal',
  'cobalt',
  'fuchsia',
  'cocoa',
]

/** The colour, lightened where it is too dark to read against ink. */
export function lightened(colour: Colour): string {
  return DARK.includes(colour) ? mix(LEATHER[colour], WHITE, 0.35) : LEATHER[colour]
}
