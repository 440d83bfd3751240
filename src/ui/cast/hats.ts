import type { Level } from '#shared/levels'
import type { Emblem } from '#shared/looks'
import {
  at,
  ball,
  BRASS,
  dots,
  group,
  HIDE,
  INK,
  IVORY,
  line,
  oval,
  pair,
  patch,
  RED,
  shape,
  TAN,
  thin,
  THREAD,
  TIN,
  tube,
  WHITE,
  type Shape,
} from './pen'

const SOOT = '#494263'
const STRAW = '#e0b070'
const BLUE = '#4aa8f0'
const ORANGE = '#ff7d26'
const YELLOW = '#ffdb3b'
const PINK = '#ff8fb4'
const STAR = 'M0-20L6-7 20-6 10 4 13 18 0 11-13 18-10 4-20-6-6-7Z'

/** Each stands on the origin, which is the middle of the cup's top. That is 116 wide. */
const HATS = {
  cowboy: at(
    { turn: -5 },
    shape('M-54-2Q-52-54-29-68Q-12-70 0-57Q12-70 29-68Q52-54 54-2Z', STRAW),
    thin(shape('M-52-22Q0-10 52-22L54-2H-54Z', HIDE)),
    shape('M-100-34Q-84-4-44-8Q0 2 44-8Q84-4 100-34Q106 14 0 17Q-106 14-100-34Z', STRAW),
    line('M-88-10Q-66 8 0 9Q66 8 88-10', HIDE, 2.5, '5 6'),
    at({ y: -35, scale: 0.7 }, shape(STAR, BRASS)),
  ),
  viking: group(
    pair(
      shape('M-46-10Q-102-14-92-82Q-76-46-38-42Z', IVORY),
      line('M-66-17L-58-43M-81-28L-70-49', TAN, 3),
    ),
    shape('M-58 0Q-58-54 0-56Q58-54 58 0Z', TIN),
    line('M-40-20Q-36-38-20-43', WHITE, 6),
    shape('M-9 0V-56Q0-66 9-56V0Z', BRASS),
    shape('M-63-12Q0 0 63-12V6Q0 20-63 6Z', BRASS),
    line('M-46 1Q0 7 47 1', INK, 6, '0 23'),
  ),
  wizard: at(
    { turn: -4 },
    oval(0, 0, 84, 15, '#4535a8'),
    shape('M-47-4Q-32-50-10-86Q16-112 58-74Q30-82 25-66Q34-36 47-4Q0 10-47-4Z', '#6350dc'),
    at({ x: -6, y: -30, turn: -10, scale: 0.8 }, patch(STAR, BRASS)),
    at({ x: 8, y: -70, turn: 15, scale: 0.42 }, patch(STAR, BRASS)),
    dots(BRASS, 3.5, [24, -18]),
    thin(ball(60, -70, 8, BRASS)),
  ),
  duck: group(
    shape('M-54-48Q-40-32-8-36L26-36Q48-26 42-8Q34 8-6 6Q-56 4-54-48Z', YELLOW),
    shape('M36-64Q54-66 62-58Q54-46 36-50Z', ORANGE),
    ball(18, -58, 23, YELLOW),
    line('M-30-22Q-20-4 4-16', '#d99a12', 4),
    dots(INK, 4.5, [26, -62]),
    dots(WHITE, 1.5, [27, -64]),
  ),
  mortarboard: at(
    { turn: -6 },
    shape('M-48-26V4Q0 18 48 4V-26Z', '#352f4a'),
    shape('M-88-34L0-58 88-34 0-10Z', SOOT),
    line('M0-35L66-28V-4', BRASS, 4),
    thin(shape('M62-6H70L76 20H56Z', BRASS), ball(0, -35, 5, BRASS)),
  ),
  boppers: group(
    pair(
      tube('M-22-4L-38-12-22-24-44-30-30-44-46-52', TIN, 3),
      at(
        { x: -52, y: -68, turn: -18 },
        shape('M0 24Q-34 2-27-14Q-18-30 0-13Q18-30 27-14Q34 2 0 24Z', '#ff3d71'),
        line('M-18-8Q-17-15-11-15', WHITE, 4),
      ),
    ),
    tube('M-55 6Q0-14 55 6', BRASS, 9),
  ),
  pirate: at(
    { turn: 5 },
    shape(
      'M-92 4Q-86-28-58-32Q-44-78 0-78Q44-78 58-32Q86-28 92 4Q62 18 40 10Q0 0-40 10Q-62 18-92 4Z',
      SOOT,
    ),
    line('M-81-1Q-75-21-51-24Q-39-69 0-69Q39-69 51-24Q75-21 81-1', BRASS, 5),
    line('M-24-44L24-14M24-44L-24-14', IVORY, 7),
    thin(shape('M-9-48H9Q14-48 14-43V-24Q14-19 9-19H-9Q-14-19-14-24V-43Q-14-48-9-48Z', IVORY)),
    dots(INK, 3.3, [-6, -38], [6, -38], [0, -27]),
  ),
  jester: group(
    shape('M-24 0Q-30-50 6-80Q16-40 26 0Z', BRASS),
    shape('M-56 4Q-58-28-88-18Q-80-66-38-50Q-8-36 0 8Z', RED),
    shape('M56 4Q58-28 88-18Q80-66 38-50Q8-36 0 8Z', '#35b8a0'),
    pair(ball(-89, -10, 9, BRASS)),
    ball(7, -83, 9, RED),
    tube('M-55 2Q0 14 55 2', IVORY, 9),
  ),
  cone: at(
    { x: 4, y: -2, turn: 8 },
    shape('M-56-10H56V5H-56Z', '#e85d10'),
    shape('M-38-8L-10-92Q0-97 10-92L38-8Q0 0-38-8Z', ORANGE),
    thin(shape('M-29-35L-20-61Q0-56 20-61L29-35Q0-28-29-35Z', WHITE)),
  ),
  flatCap: at(
    { turn: -5 },
    shape('M-64 6Q-82-30-30-40Q30-46 72-12Q76 0 60 4Q0 14-64 6Z', '#9b9078'),
    line('M-44-30L-48 2M-20-36L-20 4M6-36L10 4M32-28L38 2M-62-16Q0-26 56-14', '#6b604e', 2.5),
    shape('M-14 8Q36-14 90 4Q86 18 50 17Q10 17-14 8Z', '#7b705c'),
    ball(-8, -42, 5, '#7b705c'),
  ),
  chef: at(
    { turn: 6 },
    shape('M-44-18C-88-26-76-82-37-72C-28-102 28-102 37-72C76-82 88-26 44-18Z', WHITE),
    line('M-22-24Q-30-40-27-52M2-22V-56M24-24Q32-40 29-52', '#cdc4cf', 4),
    shape('M-50-22Q0-12 50-22L54 4Q0 18-54 4Z', WHITE),
  ),
  headphones: group(
    tube('M-76 46Q-84-36 0-36Q84-36 76 46', IVORY, 9),
    tube('M-34-30Q0-42 34-30', SOOT, 14),
    pair(at({ x: -76, y: 58, turn: 5 }, oval(-8, 0, 15, 25, RED), oval(6, 0, 10, 32, SOOT))),
  ),
  bow: at(
    { x: 6, y: -16, turn: 10 },
    pair(
      shape('M0 0Q-34-56-68-44Q-82-10-66 20Q-34 26 0 0Z', RED),
      line('M-12-4L-32-16M-12 2L-32 6', INK, 3),
      dots(IVORY, 6, [-54, -28], [-54, 6]),
      dots(IVORY, 3.5, [-65, -11]),
    ),
    oval(0, -1, 14, 16, RED),
  ),
  bobble: group(
    shape(
      'M0-96L8-90 18-91 19-81 25-73 18-65 16-55 0-52-16-55-18-65-25-73-19-81-18-91-8-90Z',
      IVORY,
    ),
    shape('M-56-6Q-54-60 0-60Q54-60 56-6Z', RED),
    line('M-44-28L-33-38-22-28-11-38 0-28 11-38 22-28 33-38 44-28', IVORY, 5),
    shape('M-62-16Q0-6 62-16Q67-4 62 6Q0 20-62 6Q-67-4-62-16Z', IVORY),
    line('M-46-8V4M-28-6V6M-9-5V8M9-5V8M28-6V6M46-8V4', '#d3bf98', 3),
  ),
  umbrella: group(
    at(
      { x: -34, y: -12, turn: -20 },
      ball(0, 0, 25, '#6cc23d'),
      dots('#e4f7a6', 18, [0, 0]),
      line('M-17 0H17M-9-15L9 15M9-15L-9 15', '#6cc23d', 2.5),
    ),
    at(
      { x: 8, y: 2, turn: 18 },
      tube('M0 0V-92', THREAD, 3),
      shape('M-64-48L0-86 64-48Q48-50 36-40Q18-46 0-36Q-18-46-36-40Q-48-50-64-48Z', '#ff6fa8'),
      thin(shape('M0-86L36-40Q18-46 0-36ZM0-86L-36-40Q-48-50-64-48Z', '#ffe066')),
    ),
  ),
  mohawk: group(
    shape('M-50 0L-82-34-46-32-56-74-22-52-8-96 12-54 44-82 42-38 80-44 50 0Z', '#ff4f9a'),
    line('M-30-10L-42-48M-6-12L-6-62M20-12L32-52', '#ffb0d2', 4),
    shape('M-60-10Q0-2 60-10L62 8Q0 22-62 8Z', SOOT),
    line('M-44 2Q0 8 45 2', WHITE, 8, '0 22'),
  ),
  propeller: group(
    tube('M0-44V-68', TIN, 4),
    at(
      { y: -70, turn: -8 },
      shape('M0 0Q-60-24-62-2Q-58 14 0 0Z', RED),
      shape('M0 0Q60 24 62 2Q58-14 0 0Z', BLUE),
      ball(0, 0, 7, BRASS),
    ),
    shape('M-58 4Q-56-46 0-46Q56-46 58 4Q0 18-58 4Z', RED),
    shape('M0-46Q56-46 58 4Q44 8 24 10Q26-30 0-46Z', BLUE),
    shape('M0-46Q-26-30-24 10Q0 13 24 10Q26-30 0-46Z', YELLOW),
  ),
  bunny: group(
    shape('M-42 0Q-72-70-42-98Q-6-78-12 0ZM12 0Q4-56 28-76Q58-66 42 0Z', WHITE),
    patch('M-31-10Q-52-58-40-78Q-22-60-23-10ZM23-10Q18-44 30-58Q42-44 32-10Z', PINK),
    shape('M24-74Q70-92 84-38Q48-38 24-74Z', WHITE),
    tube('M-54 4Q0-10 54 4', '#ff6f9f', 8),
  ),
  topHat: at(
    { turn: -7 },
    shape('M-38-2L-46-78Q0-92 46-78L38-2Z', SOOT),
    line('M-31-70L-27-36', '#8d84b3', 6),
    shape('M-39-4L-41-28Q0-18 41-28L39-4Q0 8-39-4Z', RED),
    shape('M-74-14Q-62-16-40-7Q0 2 40-7Q62-16 74-14Q76 12 0 14Q-76 12-74-14Z', SOOT),
  ),
  antlers: pair(
    tube(
      'M-26-2Q-34-40-70-54Q-82-62-82-78M-40-32Q-26-50-30-72M-60-50Q-54-66-58-86M-50-42Q-70-30-86-38',
      '#e8c48e',
      10,
    ),
    shape('M-50 4Q-76-22-90 0Q-74 20-50 4Z', '#b9763f'),
  ),
} satisfies Record<string, Shape>

export type Hat = keyof typeof HATS

/** The protocol and the stored looks name a hat by its emblem. */
export const HAT_OF: Readonly<Record<Emblem, Hat>> = {
  spade: 'cowboy',
  star: 'viking',
  diamond: 'wizard',
  circle: 'duck',
  triangle: 'mortarboard',
  heart: 'boppers',
  square: 'pirate',
  club: 'jester',
  moon: 'cone',
  bolt: 'flatCap',
  crown: 'chef',
  anchor: 'headphones',
  flower: 'bow',
  drop: 'bobble',
  cross: 'umbrella',
  ring: 'mohawk',
  sun: 'propeller',
  leaf: 'bunny',
  key: 'topHat',
  shield: 'antlers',
}

/** A wind-up key, a light bulb and a fin. */
const ROBOT_HATS: Readonly<Record<Level, Shape>> = {
  rookie: group(
    tube('M0 0V-34', BRASS, 9),
    pair(shape('M0-42C-16-84-52-74-50-48C-48-24-14-22 0-42Z', BRASS), ball(-29, -50, 8, HIDE)),
    ball(0, -42, 7, BRASS),
  ),
  regular: group(
    tube('M0 0L-12-10 12-19-12-28 0-36', TIN, 3),
    shape('M-10-46C-36-70-16-90 0-90S36-70 10-46Z', '#fff08a'),
    shape('M-11-47H11V-35H-11Z', TIN),
    line('M-6-68L0-58 6-68', '#e08a12', 3),
  ),
  shark: group(
    shape('M-40 2Q-26-66 42-80Q20-40 42 2Q0 10-40 2Z', '#7f95a8'),
    line('M-18-16Q-10-46 14-60', '#d5e2ea', 5),
    dots(INK, 2.6, [-20, -4], [2, -4], [24, -4]),
  ),
}

export function drawHat(emblem: Emblem, level?: Level | null): Shape {
  return level ? ROBOT_HATS[level] : HATS[HAT_OF[emblem]]
}
