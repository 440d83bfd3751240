import { inject } from 'vue'
import { useI18n } from 'vue-i18n'
import { specOf, type GameId, type Lineup } from '#shared/games/index'
import { gameSeconds, tempoOf } from '#shared/games/duration'
import { presetOf, stakeOf } from '#shared/games/lineup'
import { HUB } from '../connection/hub'
import { uiGame } from '../games/index'
import { useWords } from './words'

export type SwitchValue = string | number | boolean

/** Presets and house rules, in the page's language. */
export interface RuleWords {
  /** "Classic", or "House rules" for null. */
  preset(game: GameId, preset: string | null): string
  /** A switch's name: "Ones". */
  rule(game: GameId, rule: string): string
  /** What its button says: "Wild". */
  choice(game: GameId, rule: string, value: SwitchValue): string
  /** What that choice means, in a line. Some mean something else in a `scored` game. */
  meaning(game: GameId, rule: string, value: SwitchValue, scored?: boolean): string
  /** A tag for each switch, bar the stake, that is not as in the classic game: "Palifico". */
  tags(lineup: Lineup): string[]
  /** A line for each of those that has a name which a newcomer will not know. */
  glosses(lineup: Lineup): string[]
  /** "Classic · 5 dice · about 15 min", or a saved set by its name. The length needs two players or more. */
  summary(lineup: Lineup, players?: number): string
}

/** The switches, bar the stake, that are not as in the classic game. */
function departures({ game, rules }: Lineup): [string, SwitchValue][] {
  const { presets, stake } = specOf(game)
  const classic = new Map(Object.entries(presets.classic))
  return Object.entries(rules).filter(
    ([rule, value]) => rule !== stake && classic.get(rule) !== value,
  )
}

/** The switches that a player needs to know, for the rules card. */
export function statedRules(lineup: Lineup): [string, SwitchValue][] {
  const stated = [...uiGame(lineup.game).disputed, ...departures(lineup).map(([rule]) => rule)]
  return Object.entries(lineup.rules).filter(([rule]) => stated.includes(rule))
}

/** Every game has a direction, and owns the words of its other switches. */
function keyOf(game: GameId, rule: string): string {
  return rule === 'direction' ? `rule.${rule}` : `game.${game}.rule.${rule}`
}

export function useRuleWords(): RuleWords {
  const { t, te } = useI18n()
  const words = useWords()
  const preset = (game: GameId, name: string | null): string =>
    t(name ? `game.${game}.preset.${name}` : 'game.house-rules')

  const hub = inject(HUB, null)

  function nameOf(lineup: Lineup): string {
    const room = hub?.room.value
    const picked = room && JSON.stringify(room.lineup.rules) === JSON.stringify(lineup.rules)
    return (picked && room.rulesName) || preset(lineup.game, presetOf(lineup))
  }

  function length(lineup: Lineup, players: number): string {
    const room = hub?.room.value
    const minutes = Math.max(1, gameSeconds(lineup, players, room ? tempoOf(room) : undefined) / 60)
    const step = minutes < 10 ? 1 : 5
    return t('game.length', Math.round(minutes / step) * step)
  }

  return {
    preset,
    rule: (game, rule) => t(`${keyOf(game, rule)}.name`),
    choice(game, rule, value) {
      if (typeof value === 'number') return String(value)
      if (typeof value === 'boolean') return value ? t('switch.on') : t('switch.off')
      return t(`${keyOf(game, rule)}.${value}.name`)
    },
    meaning(game, rule, value, scored) {
      if (typeof value === 'number') return t(`${keyOf(game, rule)}.line`, value)
      const forChips = `${keyOf(game, rule)}.${value}.chips`
      return t(scored && te(forChips) ? forChips : `${keyOf(game, rule)}.${value}.line`)
    },
    tags: (lineup) =>
      departures(lineup).map(([rule, value]) => t(`${keyOf(lineup.game, rule)}.${value}.tag`)),
    glosses: (lineup) =>
      departures(lineup)
        .map(([rule, value]) => `game.${lineup.game}.gloss.${value === true ? rule : value}`)
        .filter((key) => te(key))
        .map((key) => t(key)),
    summary: (lineup, players = 0) =>
      [
        nameOf(lineup),
        words.stake(lineup.game, stakeOf(lineup)),
        ...(players < 2 ? [] : [length(lineup, players)]),
      ].join(' · '),
  }
}
