import { useI18n } from 'vue-i18n'
import { GAME_IDS, type GameId } from '#shared/games/index'
import type { Level } from '#shared/levels'
import { LIMITS } from '#shared/limits'
import type { Call, Colour, Emblem } from '#shared/looks'
import type { Refused } from '../connection/replies'

/** The table's words, in the page's language. */
export interface Words {
  game(game: GameId): string
  tagline(game: GameId): string
  /** "3 dice" or "1 life" */
  stake(game: GameId, count: number): string
  call(call: Call): string
  colour(colour: Colour): string
  emblem(emblem: Emblem): string
  level(level: Level): string
  refusal(reason: Refused['reason']): string
}

export function useWords(): Words {
  const { t, te } = useI18n()
  return {
    game: (game) => t(`game.${game}.name`),
    tagline: (game) => t(`game.${game}.tagline`),
    stake: (game, count) => t(`game.${game}.stake`, count),
    call: (call) => t(`call.${call}`),
    colour: (colour) => t(`colour.${colour}`),
    emblem: (emblem) => t(`emblem.${emblem}`),
    level: (level) => t(`level.${level}`),
    refusal(reason) {
      // Those of Rounds, and those that only a host meets, come with their own words.
      const keys = [
        ...GAME_IDS.map((game) => `game.${game}.refusal.${reason}`),
        `pub.refusal.${reason}`,
        `host.refusal.${reason}`,
      ]
      return t(keys.find((key) => te(key)) ?? `refusal.${reason}`, LIMITS)
    },
  }
}
