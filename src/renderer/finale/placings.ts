import type { GameMessage } from '#shared/protocol/game'

/** Best first, and those who tie share a place. A game that the host ended has no places. */
export function placings({
  story,
  public: view,
}: GameMessage): { player: string; place: number | null }[] {
  if (!story?.places.length) return view.seats.map(({ player }) => ({ player, place: null }))
  return story.places.flatMap((tied, nth) => {
    const place = story.places.slice(0, nth).flat().length + 1
    return tied.map((player) => ({ player, place }))
  })
}
