import { useI18n } from 'vue-i18n'
import type { TimedEvent } from '#shared/protocol/event'
import { PRIZES, type Prize, type RoundsView } from '#shared/protocol/rounds'
import type { Terms } from '#shared/rounds/plan'
import type { Slot } from '#shared/rounds/timetable'
import type { LocaleFolder } from '../i18n/translator'

export const ROUNDS_WORDS: LocaleFolder = import.meta.glob('./locales/*.json', {
  import: 'default',
})

/** A night of Rounds, in the page's language. */
export interface RoundsWords {
  /** "Round 2 of 4", "Break" or "The final". */
  chapter(event: TimedEvent): string
  /** What the clock is counting down to, and when that is. Null if it has nothing to count. */
  countdown(event: TimedEvent, rounds: RoundsView): { label: string; until: number | null } | null
  /** Who took the night. */
  ending(event: TimedEvent, nameOf: (player: string) => string): string
  /** "Round 2", "Break" or "The final". */
  slot(slot: Pick<Slot, 'kind' | 'round'>): string
  /** Those that are given. */
  prizes(terms: Terms): { prize: Prize; label: string; text: string }[]
}

export function signed(points: number): string {
  return points < 0 ? `−${-points}` : `+${points}`
}

export function useRoundsWords(): RoundsWords {
  const { t } = useI18n()
  return {
    chapter({ stage, final, game, games }) {
      if (stage === 'over') return t('pub.over')
      if (stage === 'break') return t('pub.break')
      return final ? t('play.final') : t('pub.round', { round: game, of: games - 1 })
    },
    countdown({ stage, final, game, rung, startsAt, bellAt }, { held }) {
      if (stage === 'over' || rung || held) return null
      if (stage === 'play' || stage === 'final')
        return { label: t('pub.until.bell'), until: bellAt }
      const label = final ? t('pub.until.final') : t('pub.until.round', { round: game })
      return { label, until: startsAt }
    },
    ending({ champions }, nameOf) {
      const [first, second] = champions
      if (second) return t('pub.shared', { count: champions.length })
      return first ? t('play.champion', { name: nameOf(first) }) : t('pub.over')
    },
    slot({ kind, round }) {
      if (kind === 'break') return t('pub.break')
      return kind === 'final' ? t('play.final') : t('play.round', round)
    },
    prizes: ({ prizes }) =>
      PRIZES.flatMap((prize) =>
        prizes[prize] ? { prize, label: t(`pub.prize.${prize}`), text: prizes[prize] } : [],
      ),
  }
}
