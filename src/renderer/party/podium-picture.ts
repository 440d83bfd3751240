import type { Character } from '#ui/cast/figure'
import { BRASS, INK, IVORY, TAN, WHITE } from '#ui/cast/pen'
import { createPicture, type Picture } from '#ui/party/picture'
import { STAGE } from '../stage/geometry'

export interface PodiumPicture {
  readonly headline: string
  readonly foot: string
  /** The first three, best first. */
  readonly places: readonly { who: Character; name: string; place: number; points: string }[]
  readonly awards: readonly { who: Character; name: string; title: string }[]
}

const FLOOR = 900
/** In the order of `places`, and then by place. */
const STEP_AT = [960, 670, 1250]
const STEPS = [
  { height: 290, size: 280, metal: BRASS },
  { height: 210, size: 200, metal: WHITE },
  { height: 160, size: 180, metal: TAN },
] as const
const STEP_WIDTH = 280
const AWARD_AT = [
  [270, 500],
  [1650, 500],
  [270, 860],
  [1650, 860],
] as const

async function drawStep(
  picture: Picture,
  line: PodiumPicture['places'][number],
  x: number,
): Promise<void> {
  const { height, size, metal } = STEPS[line.place - 1] ?? STEPS[2]
  const top = FLOOR - height
  picture.panel({ left: x - STEP_WIDTH / 2, top, width: STEP_WIDTH, height }, metal, 36)
  await picture.cup(line.who, line.place === 1 ? 'champion' : 'laugh', { x, y: top + 14, size })
  const column = { x, width: STEP_WIDTH - 16 }
  await picture.text(String(line.place), {
    ...column,
    y: top + height / 2 + 10,
    size: 110,
    display: true,
  })
  await picture.text(line.name, {
    ...column,
    y: FLOOR + 46,
    size: 46,
    colour: IVORY,
    display: true,
  })
  await picture.text(line.points, { ...column, y: FLOOR + 96, size: 34, colour: IVORY })
}

async function drawAward(
  picture: Picture,
  award: PodiumPicture['awards'][number],
  x: number,
  y: number,
): Promise<void> {
  await picture.cup(award.who, 'smug', { x, y: y - 56, size: 150 })
  picture.panel({ left: x - 200, top: y - 70, width: 400, height: 130 }, IVORY, 12)
  await picture.text(award.title, { x, y: y - 30, size: 38, width: 370, display: true })
  await picture.text(award.name, { x, y: y + 22, size: 36, width: 370 })
}

/** The podium as a picture the size of the stage, with none of the host's buttons. */
export async function drawPodium(podium: PodiumPicture, filename: string): Promise<File> {
  const { width, height } = STAGE
  const picture = createPicture(width, height)
  picture.limelight({ left: 0, top: 0, width, height }, podium.places.length > 0)
  picture.panel({ left: -10, top: FLOOR - 20, width: width + 20, height: 220 }, '#146c52')
  picture.panel({ left: 300, top: 50, width: 1320, height: 130 }, BRASS)
  await picture.text(podium.headline, {
    x: 960,
    y: 118,
    size: 88,
    width: 1260,
    colour: INK,
    display: true,
  })

  // The winner last, so that their arms are in front.
  for (const [nth, line] of [...podium.places.entries()].reverse())
    await drawStep(picture, line, STEP_AT[nth] ?? 0)
  for (const [nth, award] of podium.awards.entries()) {
    const [x, y] = AWARD_AT[nth] ?? AWARD_AT[0]
    await drawAward(picture, award, x, y)
  }
  await picture.text(podium.foot, { x: 300, y: 1040, size: 30, width: 520, colour: IVORY })
  await picture.text('Rattlecup', {
    x: 1740,
    y: 1036,
    size: 44,
    width: 300,
    colour: BRASS,
    display: true,
  })
  return picture.toFile(filename)
}
