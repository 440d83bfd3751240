import { luckFrom, type Luck, type Random } from '#main/bots/luck'

export function seededLuck(seed: number): Luck {
  const luck = luckFrom(() => seed)
  // Neighbouring seeds start alike, and part within a dozen draws.
  for (let draws = 0; draws < 16; draws++) luck()
  return luck
}

export function seededRandom(seed: number): Random {
  const luck = seededLuck(seed)
  return (below) => Math.floor(luck() * below)
}
