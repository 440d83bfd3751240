import type { Bash } from '#shared/games/bash/spec'
import { keepDossiers } from '../dossiers'
import type { GameMind } from '../mind'
import type { Shelf } from '../tables'
import { regular, rookie } from './casual'
import { blankDossier, learnFromReveal } from './dossier'
import { shark } from './shark'
import { bookOf, type Book } from './solved'

export function bashMind(shelf: Shelf): GameMind<Bash> {
  const dossiers = keepDossiers(blankDossier)
  let opened: Book | undefined
  const book = (): Book => (opened ??= bookOf(shelf.solved('bash')))
  return {
    players: { rookie, regular, shark: shark(dossiers, book) },
    witness: (view) => learnFromReveal(view, dossiers, book()),
    forget: dossiers.forget,
  }
}
