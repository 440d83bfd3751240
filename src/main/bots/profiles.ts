import { LIMITS } from '#shared/limits'
import { cached } from './cache'

/** What is known of each player, all of it from reveals that the whole table saw. */
export interface Profiles<Profile> {
  of(player: string): Profile
  forget(player: string): void
}

/** Past a full night's worth, whoever was met longest ago is dropped. */
export function createProfiles<Profile>(blank: () => Profile): Profiles<Profile> {
  const kept = new Map<string, Profile>()
  return {
    of(player) {
      const profile = kept.get(player) ?? blank()
      kept.delete(player)
      return cached(kept, player, () => profile, LIMITS.night)
    },
    forget: (player) => void kept.delete(player),
  }
}
