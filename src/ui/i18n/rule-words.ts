import { inject } from 'vue'
import { useI18n } from 'vue-i18n'
import { specOf, type Lineup } from '#shared/games/index'
import { gameSeconds } from '#shared/games/duration'
import { presetOf, stakeOf } from '#shared/games/lineup'
import { HUB } from '../connection/hub'
import { useWords } from './words'

export type SwitchValue = string | number | boolean

/** Presets and house rules, in the page's language. */
export interface RuleWords {
  /** "Classic", or "House rules" for null. */
  preset(preset: string | null): string
  /** A switch's name: "Ones". */
  rule(rule: string): string
  /** What its button says: "Wild". */
  choice(rule: string, value: SwitchValue): string
  /** What that choice means, in a line. */
  meaning(rule: string, value: SwitchValue): string
  /** A tag for each switch, bar the stake, that is not as in the classic game: "Palifico". */
  tags(lineup: Lineup): string[]
  /** "Classic · 5 dice · about 15 min", or a saved set by its name. The length needs two players or more. */
  summary(lineup: Lineup, players?: number): string
}

/** The switches, bar the stake, that are not as in the classic game. */
export function departures({ game, rules }: Lineup): [string, SwitchValue][] {
  const { presets, stake } = specOf(game)
  const classic = new Map(Object.entries(presets.classic))
  return Object.entries(rules).filter(
    ([rule, value]) => rule !== stake && classic.get(rule) !== value,
  )
}

export function useRuleWords(): RuleWords {
  const { t } = useI18n()
  const words = useWords()
  const preset = (name: string | null): string => t(`preset.${name ?? 'custom'}`)

  const hub = inject(HUB, null)

  function nameOf(lineup: Lineup): string {
    const room = hub?.room.value
    const picked = room && JSON.stringify(room.lineup.rules) === JSON.stringify(lineup.rules)
    return (picked && room.rulesName) || preset(presetOf(lineup))
  }

  function length(lineup: Lineup, players: number): string {
    const minutes = Math.max(1, gameSeconds(lineup, players) / 60)
    const step = minutes < 10 ? 1 : 5
    return t('game.length', Math.round(minutes / step) * step)
  }

  return {
    preset,
    rule: (rule) => t(`rule.${rule}.name`),
    choice(rule, value) {
      if (typeof value === 'number') return String(value)
      if (typeof value === 'boolean') return value ? t('switch.on') : t('switch.off')
      return t(`rule.${rule}.${value}.name`)
    },
    meaning: (rule, value) =>
      typeof value === 'number' ? t(`rule.${rule}.line`, value) : t(`rule.${rule}.${value}.line`),
    tags: (lineup) => departures(lineup).map(([rule, value]) => t(`rule.${rule}.${value}.tag`)),
    summary: (lineup, players = 0) =>
      [
        nameOf(lineup),
        words.stake(lineup.game, stakeOf(lineup)),
        ...(players < 2 ? [] : [length(lineup, players)]),
      ].join(' · '),
  }
}
