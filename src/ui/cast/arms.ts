import {
  at,
  ball,
  BRASS,
  group,
  INK,
  IVORY,
  line,
  oval,
  pair,
  shape,
  thin,
  tube,
  type Shape,
} from './pen'

type Point = readonly [number, number]

/** A curve from the right shoulder, and a glove that is turned from pointing right. */
export interface Arm {
  readonly elbow: Point
  readonly wrist: Point
  readonly glove: keyof typeof GLOVES
  readonly turn: number
  readonly scale?: number
}

function glove(fingers: string, creases: string): Shape {
  return group(
    line(fingers, INK, 20),
    ball(16, 0, 16, IVORY),
    line(fingers, IVORY, 11.5),
    line(creases, INK, 2.6),
    thin(oval(0, 0, 5, 14, IVORY)),
  )
}

const FIST = glove('M20-9H30M20 0H32M20 9H29M12-10L18-16', 'M27-4.5H36M27 4.5H35')
const TROPHY = group(
  pair(tube('M-22-52Q-46-56-40-36Q-34-24-16-24', BRASS, 4)),
  shape('M-6-16H6V2Q18 4 20 16H-20Q-18 4-6 2Z', BRASS),
  shape('M-28-62H28Q28-14 0-12Q-28-14-28-62Z', BRASS),
  line('M-17-53Q-17-34-10-26', '#fff3c4', 5),
)

const GLOVES = {
  fist: FIST,
  pointing: glove('M20-9H58M20 2H32M20 11H28M11-10L19-19', 'M24-3H37M25 7H35'),
  open: glove('M20-6L39-13M20 0L43 1M20 6L37 15M12-8L16-25', 'M30-4L38-6M30 6L37 8'),
  trophy: group(FIST, at({ x: 53, turn: 88, scale: 1.05 }, TROPHY)),
}

/** The left arm comes first. */
export function drawArms(arms: readonly Arm[], skin: string): Shape[] {
  return arms.map(({ elbow, wrist: [x, y], glove, turn, scale }, right) =>
    at(
      { mirror: !right },
      tube(`M64-72Q${elbow.join(' ')} ${x} ${y}`, skin, 8),
      at({ x, y, turn, scale }, GLOVES[glove]),
    ),
  )
}
