import type { Arm } from './arms'
import type { Expression } from './face'
import type { Hat } from './hats'
import {
  at,
  dots,
  group,
  line,
  patch,
  shape,
  thin,
  THREAD,
  tube,
  WATER,
  WHITE,
  type Shape,
} from './pen'

export interface Pose extends Expression {
  /** In degrees, about the foot. */
  readonly lean?: number
  /** How far the cup is off the table. */
  readonly hop?: number
  /** Stretches the cup, which keeps its bulk. */
  readonly tall?: number
  /** How the hat has slipped. */
  readonly hat?: { readonly x: number; readonly y: number; readonly turn: number }
  readonly arms?: readonly [left: Arm, right: Arm]
  /** Sweat, sparkles and the like. */
  readonly effects?: Shape
}

function spark(x: number, y: number, scale: number): Shape {
  return at({ x, y, scale }, patch('M0-14Q2-2 14 0Q2 2 0 14Q-2 2-14 0Q-2-2 0-14Z', '#ffe9a3'))
}

function drop(x: number, y: number, turn: number, scale: number): Shape {
  const bead = shape('M0-15Q10-2 9 4A9 9 0 0 1-9 4Q-10-2 0-15Z', WATER)
  return at({ x, y, turn, scale }, thin(bead), dots(WHITE, 2.4, [-3, 4]))
}

function both(rise: number, slant: number): Expression['brows'] {
  return [
    [rise, slant],
    [rise, slant],
  ]
}

const ON_HIP: Arm = { elbow: [112, -58], wrist: [84, -40], glove: 'fist', turn: 150, scale: 0.85 }
const HANDS_UP: Arm = { elbow: [100, -50], wrist: [94, -78], glove: 'open', turn: -68, scale: 0.9 }

// prettier-ignore
const POSES = {
  idle: { mouth: 'smile', brows: both(2, -6) },
  turn: {
    mouth: 'hmm', brows: [[-5, 12], [7, -12]], lids: [0.34, 0], lean: -3,
    arms: [{ elbow: [104, -16], wrist: [52, -28], glove: 'fist', turn: -140, scale: 0.9 }, ON_HIP],
  },
  shake: {
    mouth: 'grin', brows: both(0, 10), shut: 'tight', lean: 13, hop: 30,
    hat: { x: -8, y: -12, turn: -12 },
    effects: line('M-84-140Q-98-110-94-76M-102-130Q-111-110-109-90M100-130Q110-96 98-62M117-114Q121-96 116-78', THREAD, 5),
  },
  bid: {
    mouth: 'grin', brows: both(0, 14), lids: [0.24, 0.24], slant: 10, lean: 4, tall: 1.04,
    arms: [{ elbow: [112, -76], wrist: [104, -116], glove: 'fist', turn: -88 }, ON_HIP],
  },
  accuse: {
    mouth: 'shout', brows: both(-7, 26), lids: [0.3, 0.3], slant: 22, pupil: 7, lean: 8,
    hat: { x: -2, y: -1, turn: -5 },
    arms: [ON_HIP, { elbow: [92, -72], wrist: [116, -92], glove: 'pointing', turn: -12, scale: 1.35 }],
  },
  sweat: {
    mouth: 'grit', brows: both(7, -22), wide: true, pupil: 5, lean: -7, tall: 0.96,
    hat: { x: -2, y: 0, turn: -5 },
    arms: [HANDS_UP, HANDS_UP],
    effects: group(drop(-112, -164, 130, 1), drop(82, -160, -125, 1), drop(-116, -136, 105, 0.7), drop(42, -134, 0, 0.8)),
  },
  smug: {
    mouth: 'smirk', brows: [[-4, 4], [6, -10]], lids: [0.5, 0.5], lean: -5,
    arms: [ON_HIP, ON_HIP],
    effects: group(spark(80, -128, 1), spark(98, -104, 0.55)),
  },
  busted: {
    mouth: 'wail', brows: both(0, -24), lids: [0.26, 0.26], slant: -22, pupil: 12, tears: true,
    lean: -4, tall: 0.9, hat: { x: -7, y: -5, turn: -10 },
    arms: [
      { elbow: [92, -60], wrist: [94, -34], glove: 'open', turn: 62, scale: 0.85 },
      { elbow: [96, -70], wrist: [108, -100], glove: 'open', turn: -52 },
    ],
  },
  ghost: { mouth: 'gasp', brows: both(0, -12), lids: [0.42, 0.42], slant: -8, hop: 18, lean: 4 },
  asleep: {
    mouth: 'snore', brows: both(-6, -8), shut: 'rest', lean: 5, tall: 0.94,
    hat: { x: 8, y: 5, turn: 12 },
    effects: tube('M88-122H102L88-106H102M104-170H126L104-146H126', WATER, 4),
  },
  champion: {
    mouth: 'grin', brows: both(5, -10), shut: 'happy', lean: -3, tall: 1.05,
    arms: [
      { elbow: [108, -76], wrist: [112, -108], glove: 'open', turn: -58 },
      { elbow: [124, -64], wrist: [134, -96], glove: 'trophy', turn: -74 },
    ],
    effects: group(spark(-126, -196, 1), spark(-150, -168, 0.55)),
  },
  laugh: { mouth: 'grin', brows: both(4, -10), shut: 'happy', lean: -6, hat: { x: -3, y: -5, turn: -6 } },
  gasp: { mouth: 'gasp', brows: both(9, -8), wide: true, pupil: 6, tall: 1.05, hat: { x: 0, y: -12, turn: 5 } },
} satisfies Record<string, Pose>

/** Set by public events only, and never by a hidden die. */
export type Mood = keyof typeof POSES

export const MOODS = Object.keys(POSES) as Mood[]

const COOL: Partial<Pose> = {
  mouth: 'sly',
  brows: [
    [-2, 0],
    [3, -8],
  ],
  lids: [0.42, 0.42],
}
const ROUGH: Partial<Pose> = { mouth: 'teeth', brows: both(0, 12), lids: [0.2, 0.2], slant: 10 }
const KEEN: Partial<Pose> = { mouth: 'beam', brows: both(5, -10) }

/** The hat sets the resting face, so that a table is a crowd and not clones. */
const RESTING: Partial<Record<Hat, Partial<Pose>>> = {
  topHat: { ...COOL, lids: [0.42, 0] },
  headphones: COOL,
  umbrella: COOL,
  cowboy: COOL,
  pirate: ROUGH,
  viking: ROUGH,
  mohawk: ROUGH,
  boppers: KEEN,
  bobble: KEEN,
  duck: KEEN,
  wizard: { lids: [0.3, 0.3] },
  flatCap: { lids: [0.36, 0.36], slant: -8 },
  jester: { mouth: 'teeth' },
  bunny: { mouth: 'buck' },
  propeller: { mouth: 'blep' },
  cone: { mouth: 'blep', lids: [0.45, 0.12] },
}

export function poseOf(mood: Mood, hat: Hat | null): Pose {
  return { ...POSES[mood], ...(mood === 'idle' && hat && RESTING[hat]) }
}
