import { LIMITS } from '#shared/limits'

/** What is known of each player, all of it from reveals that the whole table saw. */
export interface Dossiers<Dossier> {
  of(player: string): Dossier
  forget(player: string): void
}

/** Past a full night's worth, whoever was met longest ago is dropped. */
export function keepDossiers<Dossier>(blank: () => Dossier): Dossiers<Dossier> {
  const kept = new Map<string, Dossier>()
  return {
    of(player) {
      const dossier = kept.get(player) ?? blank()
      kept.delete(player)
      kept.set(player, dossier)
      if (kept.size > LIMITS.night) kept.delete(kept.keys().next().value!)
      return dossier
    },
    forget: (player) => void kept.delete(player),
  }
}
