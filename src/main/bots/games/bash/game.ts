import type { Bash } from '#shared/games/bash/spec'
import { createProfiles } from '../../profiles'
import type { GameBots } from '../game'
import type { StrategyFiles } from '../../strategy-files'
import { believes, regular, rookie } from './rookie-and-regular'
import { blankProfile, learnFromReveal } from './profile'
import { shark } from './shark'
import { bookOf, type Book } from './book'

export function bashBots(files: StrategyFiles): GameBots<Bash> {
  const profiles = createProfiles(blankProfile)
  let opened: Book | undefined
  const book = (): Book => (opened ??= bookOf(files.solved('bash')))
  return {
    players: { rookie, regular, shark: shark(profiles, book) },
    believes,
    witness: (view) => learnFromReveal(view, profiles, book()),
    forget: profiles.forget,
  }
}
