import { useI18n } from 'vue-i18n'
import type { Said } from '#shared/games/index'
import type { GameMessage } from '#shared/protocol/game'
import { lastSaid, uiGame } from '#ui/games/index'
import type { Verdict } from '#ui/games/game'
import { outcomeWords, verdictAt } from '#ui/games/verdict'
import { useNames } from '../parts/names'
import { usePhoneHolder } from '../stores/phone-holder'

export type VerdictWords = Omit<Verdict, 'outcome'> & { readonly outcome: string }

/** The sentences that are both drawn and spoken. */
interface Sentences {
  turn(game: GameMessage): string
  /** "Maya says 3 fours", or nothing before the opening. */
  standing(game: GameMessage): string
  /** Null outside a reveal. */
  verdict(game: GameMessage): VerdictWords | null
  result(game: GameMessage): string
}

/** This player's latest bid or claim in the round. */
export function saidBy(game: GameMessage, player: string): Said | undefined {
  const history: readonly Said[] = uiGame(game.game).history(game.public)
  return history.filter((said) => said.player === player).pop()
}

export function useSentences(): Sentences {
  const { t } = useI18n()
  const holder = usePhoneHolder()
  const { nameOf } = useNames()
  return {
    turn: ({ active, standIns }) =>
      active === holder.player?.id && !standIns.includes(active)
        ? t('table.your-turn')
        : t('table.turn', { name: nameOf(active) }),
    standing(game) {
      const said = lastSaid(game)
      if (!said) return ''
      const says = t('table.says', { name: nameOf(said.player) })
      return `${says} ${uiGame(game.game).spoken(said, t)}`
    },
    verdict(game) {
      const verdict = verdictAt(game, t)
      return verdict && { ...verdict, outcome: outcomeWords(verdict.outcome, t, nameOf) }
    },
    result({ winner, story }) {
      if (!winner) return story?.stopped ? t('play.ended') : ''
      return winner === holder.player?.id
        ? t('result.yours')
        : t('game.wins', { name: nameOf(winner) })
    },
  }
}
