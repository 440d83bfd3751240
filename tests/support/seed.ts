// Runs before every file of tests. `SEED=7 npm test -- unit` gives the properties other cases.
import fc from 'fast-check'
import { beforeEach } from 'vitest'
import { seeded } from './random'

const seed = Number(process.env.SEED ?? 1)

fc.configureGlobal({ seed })

beforeEach(() => {
  const random = seeded(seed)
  Math.random = () => random(2 ** 32) / 2 ** 32
})
