import type { Hat } from './hats'
import {
  at,
  ball,
  BRASS,
  dots,
  group,
  INK,
  IVORY,
  line,
  mix,
  outlined,
  oval,
  pair,
  patch,
  shape,
  thin,
  WATER,
  WHITE,
  type Shape,
} from './pen'

/** Across and down, on the screen. */
export type Gaze = readonly [number, number]

type Sides<T> = readonly [left: T, right: T]

export interface Expression {
  readonly mouth: keyof typeof MOUTHS
  readonly brows: Sides<readonly [rise: number, slant: number]>
  /** From 0, open, to 1, shut. */
  readonly lids?: Sides<number>
  /** Of the lids, in degrees. Positive is cross. */
  readonly slant?: number
  readonly shut?: keyof typeof SHUT_EYES
  readonly wide?: boolean
  readonly pupil?: number
  readonly tears?: boolean
}

const GUM = '#5a1024'
const TONGUE = '#ff7a86'
const GLOW = '#8dfbea'
const VISOR = '#1b2530'
const EYE = 19

const MOUTHS = {
  smile: line('M-18-4Q0 14 18-4M-22-2L-16-7M22-2L16-7'),
  buck: group(thin(shape('M-9 3V17H9V3ZM0 4V16', WHITE)), line('M-19-4Q0 12 19-4', INK, 5)),
  blep: group(thin(shape('M0 5Q1 23 12 20Q21 16 15-1Z', TONGUE)), line('M-19-4Q0 14 19-4', INK, 5)),
  beam: group(
    shape('M-18-6Q0-1 18-6Q16 16 0 16Q-16 16-18-6Z', GUM),
    patch('M-10 10Q0 2 10 10Q0 18-10 10Z', TONGUE),
  ),
  teeth: group(
    shape('M-26-8Q0 0 26-8Q20 15 0 15Q-20 15-26-8Z', WHITE),
    line('M-12-4V12M0-3V14M12-4V12', INK, 2.5),
  ),
  sly: line('M-14 3Q8 10 22-6M18-10L27-4'),
  hmm: line('M-14 4Q-2-4 16 0', INK, 5),
  smirk: group(
    shape('M-18 1Q8 2 27-12Q24 14 2 13Q-12 12-18 1Z', WHITE),
    line('M2 1V12M15-4V9M23-16L32-10', INK, 3),
  ),
  grin: group(
    shape('M-29-11Q0-3 29-11Q27 26 0 26Q-27 26-29-11Z', GUM),
    patch('M-25-8Q0-1 25-8L24 0Q0 7-24 0Z', WHITE),
    patch('M-14 19Q0 6 15 18Q2 29-14 19Z', TONGUE),
  ),
  shout: group(
    shape('M-25-7Q0-17 32-15Q38 28 6 28Q-26 28-25-7Z', GUM),
    patch('M-22-5Q0-14 30-13V-4Q0-6-22 2Z', WHITE),
    patch('M-12 21Q4 4 23 19Q8 32-12 21Z', TONGUE),
  ),
  grit: group(
    shape('M-24-7Q0-11 24-7Q36 4 28 17Q0 9-28 17Q-36 4-24-7Z', WHITE),
    line('M-30 5Q0-1 30 5M-16-8V13M0-9V12M16-8V13', INK, 2.5),
  ),
  wail: group(
    shape('M-28 21Q-26-12 0-12Q26-12 28 21Q0 14-28 21Z', GUM),
    patch('M-15-5Q0-14 15-5V-1H-15Z', WHITE),
    patch('M-14 16Q0 2 14 16Q0 14-14 16Z', TONGUE),
  ),
  gasp: group(oval(0, 7, 11, 15, GUM), patch('M-7 16Q0 8 7 16Q0 24-7 16Z', TONGUE)),
  snore: oval(4, 3, 7, 8, GUM),
}
const OPEN_MOUTHS: readonly Expression['mouth'][] = ['grin', 'shout', 'wail', 'gasp']

const SHUT_EYES = {
  happy: 'M-14 5Q0-16 14 5',
  rest: 'M-15 2Q0 15 15 2',
  tight: 'M13-10L-10 1 13 10',
}

const CHEEKS = pair(patch('M-49 29a10 6.5 0 1 1 0 .1Z', '#ff6f8b', 0.5))
const TEARS = pair(thin(shape('M-34 12Q-46 40-44 68Q-38 76-32 68Q-34 40-22 18Z', WATER)))
const LASHES = pair(line('M-37-10L-46-15M-33-17L-40-25', INK, 4))

/** What a hat brings to the face, such as a monocle or a moustache. */
const EXTRAS: Partial<Record<Hat, Shape>> = {
  topHat: group(
    line('M20-24A22 24 0 1 1 19.9-24', BRASS, 4),
    line('M41 10Q50 36 42 54', BRASS, 2.5, '1 5'),
  ),
  pirate: group(
    line('M-60 8L-20-8 34-42'),
    shape('M-41-10Q-22-26-1-20Q4 22-20 23Q-42 20-41-10Z', '#2f2940'),
  ),
  chef: thin(pair(shape('M0 25Q-12 17-24 27Q-34 32-40 22Q-42 42-20 39Q-6 37 0 30Z', '#4a2616'))),
  flatCap: thin(pair(shape('M0 22Q-26 16-36 42Q-10 44 0 33Z', '#f1ece4'))),
  mortarboard: pair(line('M-22-24A22 24 0 1 1-22.1-24M-44-4L-60-8', INK, 6)),
  cowboy: pair(dots(INK, 1.8, [-40, 28], [-33, 31], [-40, 35])),
  bow: LASHES,
  boppers: LASHES,
  umbrella: LASHES,
}

function lid(shut: number, fill: string): Shape {
  const y = EYE * (2 * shut - 1)
  const half = Math.sqrt(EYE ** 2 - y ** 2)
  return shape(`M${-half} ${y}A${EYE} ${EYE} 0 ${Number(shut > 0.5)} 1 ${half} ${y}Z`, fill)
}

function eyes(expression: Expression, gaze: Gaze, lids: string, robot: boolean): Shape[] {
  const { shut, slant = 0, pupil = 9.5, wide } = expression
  if (shut) return [pair(at({ x: 21 }, line(SHUT_EYES[shut], robot ? GLOW : INK, 6)))]
  const scale = robot ? 0.86 : wide ? 1.1 : 1
  const reach = EYE - pupil - 2
  return [-1, 1].map((side, nth) => {
    const lowered = expression.lids?.[nth] ?? 0
    const [x, y] = [gaze[0] * reach, gaze[1] * reach + lowered * 8]
    const eye = outlined(
      3.6,
      ball(0, 0, EYE, robot ? GLOW : WHITE),
      dots(INK, pupil, [x, y]),
      dots(WHITE, pupil / 3, [x - pupil / 3, y - pupil / 3]),
      ...(lowered ? [at({ turn: -side * slant }, lid(lowered, lids))] : []),
    )
    return at({ x: side * 20, scale, stretch: robot ? scale : scale * 1.14 }, eye)
  })
}

/** Its origin is between the eyes. `gaze` is no longer than 1. */
export function drawFace(expression: Expression, gaze: Gaze, skin: string, hat: Hat): Shape {
  const extra = EXTRAS[hat]
  const brows = expression.brows.map(([rise, slant], right) =>
    at(
      { x: right ? 22 : -22, y: -27.5 - rise * 0.6, turn: right ? -slant : slant },
      line('M-12 1Q0-5 12 1', INK, 6.5),
    ),
  )
  return at(
    { scale: 1.06 },
    CHEEKS,
    ...(expression.tears ? [TEARS] : []),
    ...eyes(expression, gaze, mix(skin, INK, 0.2), false),
    at({ y: 45, scale: 0.96 }, MOUTHS[expression.mouth]),
    ...(extra && !(expression.shut && extra === LASHES) ? [extra] : []),
    ...brows,
  )
}

export function drawRobotFace(expression: Expression, gaze: Gaze): Shape {
  const jaw = OPEN_MOUTHS.includes(expression.mouth) ? 22 : 14
  return group(
    shape('M-36-25H36Q48-25 48-12V12Q48 25 36 25H-36Q-48 25-48 12V-12Q-48-25-36-25Z', VISOR),
    ...eyes(expression, gaze, VISOR, true),
    shape(`M-26 38h52v${jaw}h-52Z`, IVORY),
    line([-13, 0, 13].map((x) => `M${x} 38v${jaw}`).join(''), INK, 3),
  )
}
