import {
  group,
  HIDE,
  INK,
  line,
  mix,
  oval,
  pair,
  patch,
  shape,
  TAN,
  THREAD,
  tube,
  WHITE,
  type Shape,
} from './pen'

export interface Build {
  readonly skin: string
  /** A robot is tin, with this colour on its bands. */
  readonly paint: string | null
  readonly ghost: boolean
  /** Tipped up, so that its mouth shows. */
  readonly open: boolean
}

const SIDES = 'M-70-18C-75-66-71-122-59-170Q0-190 59-170C71-122 75-66 70-18'
const HEM = 'Q0 6-71-18Z'
const RAGGED_HEM = 'Q72 6 58-6Q46-18 36-2Q24 12 12-4Q0-18-12-2Q-24 12-36-4Q-46-18-58-2Q-74 8-71-18Z'
const SHADE =
  'M59-170C71-122 75-66 70-18L20-8Q54-20 55-70Q56-112 44-142Q0-134-64-146L-59-170ZM-59-170C-71-122-75-66-70-18L-59-14Q-66-90-50-166Z'
const SCUFFS =
  'M62-62q5-1 9-5M60-52q6-1 11-5M58-126q4 2 8 2M-44-47h.1M-38-42h.1M-46-39h.1M44-46h.1M38-40h.1M47-38h.1'
const STEEL = '#56687a'
const POLISH = '#d5e2ea'

const CROSS_STITCH = [0, 1, 2, 3, 4, 5]
  .map((nth) => `M${-60 - nth * 2.6 + nth * nth * 0.3} ${nth * 18 - 141.5}l10 9m0-9l-10 9`)
  .join('')
const LACING = [-64, -48, -32, -16, 0, 16, 32, 48, 64]
  .map((x) => `M${x - 3} ${-0.5 - (x * x) / 432}l6-11`)
  .join('')

const RIVETED = group(
  patch('M-46-150L-54-16H-42L-37-150Z', WHITE, 0.55),
  pair(line('M-58-137Q-64-92-63-46', STEEL, 5.2, '0 18')),
  line('M-68-34Q0-14 68-34', STEEL, 2.5),
)

function stitched({ skin, ghost, open }: Build, thread: string): Shape {
  return group(
    line('M-46-128Q-52-100-51-70', mix(skin, WHITE, 0.3), 5),
    line('M-52-156Q-65-90-59-18', mix(skin, INK, 0.6), 2.6),
    line(CROSS_STITCH, thread, 2.8),
    line(SCUFFS, mix(skin, INK, 0.4), 2.4),
    ...(ghost || open ? [] : [line('M-66-33Q0-12 66-33', thread, 2.6, '6 6.5')]),
  )
}

function top({ skin, paint, ghost }: Build, thread: string): Shape {
  const band = shape(
    'M-60-172L-64-157Q0-138 64-157L60-172Z',
    ghost ? mix(skin, INK, 0.2) : (paint ?? HIDE),
  )
  if (paint) return group(band, oval(0, -172, 60, 13, POLISH))
  return group(
    band,
    line('M-56-161Q0-145 56-161', thread, 2.4, '5 6'),
    oval(0, -172, 60, 13, mix(skin, WHITE, 0.15)),
    line('M-47-172A47 7 0 1 1-47-171.9', mix(skin, INK, 0.5), 2.2, '5 6'),
  )
}

function rim({ paint, open }: Build): Shape {
  const path = open ? 'M-72-16A72 17 0 0 1 72-16A72 17 0 0 1-72-16' : 'M-72-18Q0 6 72-18'
  const lacing = open ? line(path, TAN, 3.5, '4 10') : line(LACING, '#e8b673', 3.6)
  return group(
    ...(open ? [oval(0, -16, 72, 17, '#3a0f1a')] : []),
    tube(path, paint ?? HIDE, open ? 10 : 15),
    paint ? line(path, POLISH, 5, '0 18') : lacing,
  )
}

/** An upturned dice cup, standing on the origin. */
export function drawBody(build: Build): Shape {
  const outline = SIDES + (build.ghost ? RAGGED_HEM : HEM)
  const thread = build.ghost ? WHITE : THREAD
  return group(
    patch(outline, build.skin),
    patch(SHADE, '#4a1030', build.ghost ? 0.1 : 0.22),
    build.paint ? RIVETED : stitched(build, thread),
    line(outline),
    top(build, thread),
    ...(build.ghost ? [] : [rim(build)]),
  )
}
