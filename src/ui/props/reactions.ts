import type { Reaction } from '#shared/reactions'
import {
  at,
  ball,
  dots,
  group,
  INK,
  IVORY,
  line,
  patch,
  RED,
  shape,
  thin,
  WHITE,
  type Shape,
} from '../cast/pen'

const ALE = '#f7a81e'
const KERNELS = [
  [-20, -14],
  [20, -14],
  [-11, -28],
  [11, -29],
  [0, -14],
] as const

function onDisc(...parts: Shape[]): Shape {
  return group(ball(0, 5, 50, INK), ball(0, 0, 50, IVORY), at({ turn: 8, scale: 0.82 }, ...parts))
}

export const REACTION_DRAWINGS: Readonly<Record<Reaction, Shape>> = {
  fishy: onDisc(
    shape('M18 0L42-20Q36 0 42 20ZM-14-18Q0-38 14-12Z', '#2f8fd6'),
    shape('M-42 2Q-14-40 26 0Q-10 38-42 2Z', '#62c4f5'),
    thin(ball(-22, -4, 7, WHITE)),
    dots(INK, 3, [-23, -3]),
    line('M-8-10Q-2 2-8 12M4-6Q8 1 4 8M-38 6L-29 8', INK, 3),
  ),
  spicy: onDisc(
    shape(
      'M2-42Q8-22 22-12Q26-18 25-24Q42 2 32 22Q22 40 0 40Q-30 38-33 12Q-34-4-22-18Q-20-8-14-6Q-16-28 2-42Z',
      '#f4512c',
    ),
    patch('M0-4Q20 14 15 26Q10 36 0 36Q-18 34-16 20Q-14 12-9 10L-6 16Q-6 4 0-4Z', '#ffd54a'),
  ),
  popcorn: onDisc(
    thin(...KERNELS.map(([x, y]) => ball(x, y, 13, '#ffeaa8'))),
    shape('M-30-8H30L22 40H-22Z', WHITE),
    patch('M-20-6H-8L-6 38H-15ZM20-6H8L6 38H15Z', RED),
  ),
  chicken: onDisc(
    shape('M-14-20Q-26-40-8-36Q0-52 8-36Q26-42 16-18Z', RED),
    shape(
      'M-30 38Q-34-26 0-26Q26-26 26 10L30 38Q20 30 14 40Q6 30 0 40Q-8 30-14 40Q-22 30-30 38Z',
      WHITE,
    ),
    thin(shape('M18 10Q14 28 24 26Q32 22 26 8Z', RED), shape('M18-6L44 4 18 13Z', ALE)),
    dots(INK, 4.5, [6, -6]),
  ),
  cheers: onDisc(
    shape('M18-12H30Q40-12 40 0V10Q40 22 28 22H18V13H27Q31 13 31 8V1Q31-3 27-3H18Z', IVORY),
    shape('M-28-22H20V32Q20 38 14 38H-22Q-28 38-28 32Z', ALE),
    line('M-16-2V26M-4-2V26M8-2V26', '#ffdf8a', 4),
    shape(
      'M-30-16C-44-26-30-42-18-36C-12-48 6-46 10-36C24-42 34-22 20-15Q10-12 2-16Q-2-2-10-14Q-20-10-30-16Z',
      WHITE,
    ),
  ),
}
