import type { LiarsDice } from '#shared/games/liars-dice/spec'
import { keepDossiers } from '../dossiers'
import type { GameMind } from '../mind'
import type { Shelf } from '../tables'
import { openBook } from './book'
import { regular, rookie } from './casual'
import { blankDossier } from './dossier'
import { learnFromReveal } from './learning'
import { cacheNamings } from './namings'
import { shark } from './shark'

export function liarsDiceMind(shelf: Shelf): GameMind<LiarsDice> {
  const dossiers = keepDossiers(blankDossier)
  const known = { dossiers, book: openBook(shelf), namings: cacheNamings() }
  return {
    players: { rookie, regular, shark: shark(known) },
    witness: (view) => learnFromReveal(view, known),
    forget: dossiers.forget,
  }
}
