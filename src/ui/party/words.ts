import { useI18n } from 'vue-i18n'
import type { TimedEvent } from '#shared/protocol/event'
import { regionalTag } from '../i18n/languages'
import { useRuleWords } from '../i18n/rule-words'
import type { LocaleFolder } from '../i18n/translator'
import { useWords } from '../i18n/words'

export const PARTY_WORDS: LocaleFolder = import.meta.glob('./locales/*.json', { import: 'default' })

/** A party, in the page's language. */
export interface PartyWords {
  /** "Game 3 of 8", or "The final". */
  game(event: TimedEvent): string
  /** What sets this game apart, or null if nothing does. */
  twist(event: TimedEvent): { name: string; lines: string[] } | null
  /** Who took the night. */
  ending(event: TimedEvent): string
  /** "Friday 12 March 2027" */
  day(time: number): string
}

export function usePartyWords(): PartyWords {
  const { t, locale } = useI18n()
  const words = useWords()
  const ruleWords = useRuleWords()

  return {
    game({ kind, final, game, games }) {
      if (final) return t('play.final')
      return kind === 'party' ? t('party.game', { game, games }) : t('play.round', game)
    },

    twist({ final, twist, lineup }) {
      if (final) return { name: t('party.double'), lines: [t('party.doubleLine')] }
      const switches = Object.entries(twist)
      if (switches.length === 0) return null
      const stakes = switches.flatMap(([, value]) => (typeof value === 'number' ? value : []))
      const names = [
        ...stakes.map((count) => words.stake(lineup.game, count)),
        ...ruleWords.tags(lineup),
      ]
      return {
        // A word joiner keeps "Spot-on" on one line.
        name: names.map((name) => name.replace(/-/g, '-\u2060')).join(' + '),
        lines: switches.map(([rule, value]) => ruleWords.meaning(lineup.game, rule, value, true)),
      }
    },

    ending({ champions, standings }) {
      const [name, rival, third] = standings
        .filter(({ player }) => champions.includes(player))
        .map((it) => it.name)
      if (third) return t('party.manyTake', { count: champions.length })
      if (rival) return t('party.twoTake', { name, rival })
      return name ? t('party.takes', { name }) : t('party.over')
    },

    day(time) {
      const parts = { weekday: 'long', day: 'numeric', month: 'long', year: 'numeric' } as const
      return new Date(time).toLocaleDateString(regionalTag(locale.value), parts)
    },
  }
}
