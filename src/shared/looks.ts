// prettier-ignore
export const COLOURS = [
  'coral', 'sky', 'amber', 'violet', 'mint', 'pink', 'lime', 'indigo', 'aqua', 'tan',
  'cherry', 'tangerine', 'lemon', 'fern', 'teal', 'cobalt', 'lilac', 'fuchsia', 'bone', 'cocoa',
] as const

/** Each is drawn as a hat. */
// prettier-ignore
export const EMBLEMS = [
  'spade', 'star', 'diamond', 'circle', 'triangle', 'heart', 'square', 'club', 'moon', 'bolt',
  'crown', 'anchor', 'flower', 'drop', 'cross', 'ring', 'sun', 'leaf', 'key', 'shield',
] as const

// prettier-ignore
export const CALLS = [
  'liar', 'call', 'doubt', 'yeah-right', 'no-way', 'prove-it', 'nice-try',
] as const

export const RUDE_CALLS = ['bullshit', 'bollocks'] as const

export type Colour = (typeof COLOURS)[number]
export type Emblem = (typeof EMBLEMS)[number]
export type Call = (typeof CALLS)[number] | (typeof RUDE_CALLS)[number]

export interface Look {
  readonly colour: Colour
  readonly emblem: Emblem
  /** The player's own words for a challenge. */
  readonly call: Call
}
