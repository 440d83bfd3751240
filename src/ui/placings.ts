import type { GameMessage } from '#shared/protocol/game'

/** Best first, and those who tie share a place. Whoever has no place comes last. */
export function placings({
  story,
  public: view,
}: GameMessage): { player: string; place: number | null }[] {
  const places = story?.places ?? []
  const placed = places.flatMap((tied, nth) => {
    const place = places.slice(0, nth).flat().length + 1
    return tied.map((player) => ({ player, place }))
  })
  const dealt = new Set([
    ...view.seats.map(({ player }) => player),
    ...Object.keys(story?.chart ?? {}),
  ])
  for (const { player } of placed) dealt.delete(player)
  return [...placed, ...[...dealt].map((player) => ({ player, place: null }))]
}
