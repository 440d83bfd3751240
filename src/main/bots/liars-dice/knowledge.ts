import type { Dossiers } from '../dossiers'
import type { Dossier } from './dossier'
import type { NamingCache } from './namings'
import type { Book } from './self-play'

/** All that sharks keep between moves. None of it is secret, so they can share it. */
export interface Knowledge {
  readonly dossiers: Dossiers<Dossier>
  readonly book: Book
  readonly namings: NamingCache
}
