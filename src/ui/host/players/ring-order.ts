/** The ring after `player` changes places with the neighbour `by` seats on. The ends are neighbours. */
export function swapped(ring: readonly string[], player: string, by: 1 | -1): string[] {
  const neighbour = ring[(ring.indexOf(player) + by + ring.length) % ring.length] ?? player
  return ring.map((id) => (id === player ? neighbour : id === neighbour ? player : id))
}
