// Runs before every file of tests. A property may still name a seed of its own.
import fc from 'fast-check'
import { beforeEach } from 'vitest'
import { seeded } from './random'

const seed = 1

fc.configureGlobal({ seed })

beforeEach(() => {
  const random = seeded(seed)
  Math.random = () => random(2 ** 32) / 2 ** 32
})
