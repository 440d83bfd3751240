import type { Character } from '#ui/cast/figure'
import type { Mood } from '#ui/cast/moods'
import { IVORY, RED } from '#ui/cast/pen'
import { createPicture } from '#ui/party/picture'

export interface Card {
  readonly who: Character
  readonly mood: Mood
  readonly title: string
  readonly line: string
  readonly awards: string
  readonly day: string
}

/** Four by five, which is what a photo feed shows whole. */
export const CARD = { width: 1080, height: 1350 } as const
const QUIET = '#6e4c40'

/** A snapshot of one guest's night. */
export async function drawCard(card: Card, filename: string): Promise<File> {
  const picture = createPicture(CARD.width, CARD.height)
  picture.panel({ left: 0, top: 0, ...CARD }, IVORY)
  picture.limelight({ left: 54, top: 54, width: 972, height: 860 }, card.mood === 'champion')
  await picture.cup(card.who, card.mood, { x: 540, y: 820, size: 460 })

  const column = { x: 540, width: 972 }
  const top = card.awards ? 1000 : 1030
  await picture.text(card.title, { ...column, y: top, size: 88, display: true })
  await picture.text(card.line, { ...column, y: top + 96, size: 52, colour: QUIET })
  await picture.text(card.awards, { ...column, y: top + 168, size: 52, colour: RED, display: true })
  await picture.text(`${card.day} · Rattlecup`, { ...column, y: 1276, size: 42, colour: QUIET })
  return picture.toFile(filename)
}
