import type { Bash } from '#shared/games/bash/spec'
import { createProfiles } from '../../profiles'
import type { QuickPlayers, Shark } from '../game'
import type { StrategyFiles } from '../../strategy-files'
import { believes, regular, rookie } from './rookie-and-regular'
import { blankProfile, learnFromReveal } from './profile'
import { shark } from './shark'
import { bookOf, type Book } from './book'

export const bashPlayers: QuickPlayers<Bash> = { rookie, regular, believes }

export function bashShark(files: StrategyFiles): Shark<Bash> {
  const profiles = createProfiles(blankProfile)
  let opened: Book | undefined
  const book = (): Book => (opened ??= bookOf(files.solved('bash')))
  return {
    pick: shark(profiles, book),
    witness: (view) => learnFromReveal(view, profiles, book()),
    forget: profiles.forget,
  }
}
