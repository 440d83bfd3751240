import type { LiarsDice } from '#shared/games/liars-dice/spec'
import { createProfiles } from '../../profiles'
import type { QuickPlayers, Shark } from '../game'
import type { StrategyFiles } from '../../strategy-files'
import { openBook } from './book'
import { believes, regular, rookie } from './rookie-and-regular'
import { blankProfile } from './profile'
import { learnFromReveal } from './learning'
import { createFaceChanceCache } from './face-chances'
import { shark } from './shark'

export const liarsDicePlayers: QuickPlayers<LiarsDice> = { rookie, regular, believes }

export function liarsDiceShark(files: StrategyFiles): Shark<LiarsDice> {
  const profiles = createProfiles(blankProfile)
  const memory = { profiles, book: openBook(files), faceChances: createFaceChanceCache() }
  return {
    pick: shark(memory),
    witness: (view) => learnFromReveal(view, memory),
    forget: profiles.forget,
  }
}
