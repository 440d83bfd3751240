import type { Level } from '#shared/levels'
import type { Colour, Emblem } from '#shared/looks'
import { pipPath } from '../pips'
import { drawArms } from './arms'
import { drawBody } from './body'
import { LEATHER } from './colours'
import { drawFace, drawRobotFace, type Gaze } from './face'
import { drawHat, HAT_OF } from './hats'
import { poseOf, type Mood } from './moods'
import { at, group, INK, IVORY, line, mix, outlined, patch, shape, TIN, type Shape } from './pen'

/** Whom a cup stands for. A level makes it a robot. */
export interface Character {
  readonly look: { readonly colour: Colour; readonly emblem: Emblem }
  readonly level?: Level | null
}

export interface Bearing {
  readonly mood: Mood
  /** Of any length. */
  readonly gaze: Gaze
  readonly flip: boolean
  readonly lifted: boolean
}

const LIFT = 58

function tumblingDie(face: number, x: number, y: number, turn: number): Shape {
  const cube = shape('M20 0h60q20 0 20 20v60q0 20-20 20h-60q-20 0-20-20v-60q0-20 20-20Z', IVORY)
  const die = at({ x: -50, y: -50 }, outlined(8, cube), line(pipPath(face), INK, 19))
  return at({ x, y, turn, scale: 0.33 }, die)
}

/** Decoration: the same two dice under every cup, whatever was rolled. */
const TUMBLING = group(tumblingDie(3, -38, -16, -24), tumblingDie(6, 4, -8, 20))

function skinOf({ look, level }: Character, mood: Mood): string {
  const base = level ? TIN : LEATHER[look.colour]
  if (mood === 'ghost') return mix(base, '#e4f6ff', 0.72)
  return mood === 'asleep' ? mix(base, '#5d5870', 0.45) : base
}

function shadow(radius: number, opacity: number): Shape {
  return patch(`M${-radius}-2a${radius} 16 0 1 1 0 .1Z`, '#000', opacity)
}

/** The whole cup, with its foot on the origin of a box that is 200 by 290. */
export function drawCup(character: Character, { mood, gaze, flip, lifted }: Bearing): Shape {
  const { look, level } = character
  const hat = HAT_OF[look.emblem]
  const pose = poseOf(mood, level ? null : hat)
  const skin = skinOf(character, mood)
  const ghost = mood === 'ghost'
  const open = lifted || mood === 'shake'
  const far = Math.hypot(...gaze) || 1
  const eyes: Gaze = [(flip ? -gaze[0] : gaze[0]) / far, gaze[1] / far]
  // The loser still wails with both arms when their cup is up.
  const tipped = lifted && mood !== 'busted'
  const up = lifted ? LIFT : (pose.hop ?? 0)
  const tall = pose.tall ?? 1

  const figure = at(
    { y: -up, turn: tipped ? -9 : pose.lean, scale: 1 / Math.sqrt(tall), stretch: tall },
    drawBody({ skin, paint: level ? LEATHER[look.colour] : null, ghost, open }),
    at({ ...pose.hat, y: (pose.hat?.y ?? 0) - 173 }, drawHat(look.emblem, level)),
    at(
      { x: 3 + eyes[0] * 5, y: eyes[1] * 3 - (open ? 112 : 104) },
      level ? drawRobotFace(pose, eyes) : drawFace(pose, eyes, skin, hat),
    ),
    ...drawArms(tipped ? [] : (pose.arms ?? []), skin),
  )

  return at(
    { mirror: flip },
    shadow(up ? 70 : 92, ghost ? 0.12 : 0.3),
    figure,
    ...(mood === 'shake' ? [TUMBLING] : []),
    ...(pose.effects ? [at({ y: lifted ? -up : 0 }, pose.effects)] : []),
  )
}
