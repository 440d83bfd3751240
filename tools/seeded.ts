import { createRng, type Rng, type Random } from '#main/bots/random'

export function seededRng(seed: number): Rng {
  const rng = createRng(() => seed)
  // Neighbouring seeds start alike, and part within a dozen draws.
  for (let draws = 0; draws < 16; draws++) rng()
  return rng
}

export function seededRandom(seed: number): Random {
  const rng = seededRng(seed)
  return (below) => Math.floor(rng() * below)
}
