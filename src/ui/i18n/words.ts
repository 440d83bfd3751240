import { useI18n } from 'vue-i18n'
import { diceOf, isBash, TWENTY_ONE } from '#shared/games/bash/scores'
import type { GameId } from '#shared/games/index'
import type { Bid } from '#shared/games/liars-dice/view'
import type { Level } from '#shared/levels'
import { LIMITS } from '#shared/limits'
import type { Call, Colour, Emblem } from '#shared/looks'
import type { Refused } from '../connection/replies'

/** vue-i18n's `t`, as much of it as plain functions need. */
export type Translate = (key: string, named: Record<string, unknown>, plural: number) => string

/** The table's words, in the page's language. */
export interface Words {
  game(game: GameId): string
  tagline(game: GameId): string
  /** "12 fives" */
  bid(bid: Bid): string
  /** "62", "Bash 3" or "Twenty-one" */
  score(score: number): string
  /** "3 dice" or "1 life" */
  stake(game: GameId, count: number): string
  call(call: Call): string
  colour(colour: Colour): string
  emblem(emblem: Emblem): string
  level(level: Level): string
  refusal(reason: Refused['reason']): string
}

export function useWords(): Words {
  const { t } = useI18n()
  return {
    game: (game) => t(`game.${game}.name`),
    tagline: (game) => t(`game.${game}.tagline`),
    bid: ({ count, face }) => t(`counted.${face}`, count),
    score(score) {
      if (score === TWENTY_ONE) return t('score.twenty-one')
      return isBash(score) ? t('score.bash', { face: diceOf(score)[0] }) : String(score)
    },
    stake: (game, count) => t(`game.${game}.stake`, count),
    call: (call) => t(`call.${call}`),
    colour: (colour) => t(`colour.${colour}`),
    emblem: (emblem) => t(`emblem.${emblem}`),
    level: (level) => t(`level.${level}`),
    refusal: (reason) => t(`refusal.${reason}`, LIMITS),
  }
}
