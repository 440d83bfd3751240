import { GAME_IDS, specOf, type GameId, type Lineup } from '#shared/games/index'
import { resolveLineup } from '#shared/games/lineup-request'
import { LIMITS } from '#shared/limits'
import type { Pace, TurnTimer } from '#shared/pace'
import type { Fields } from '#shared/protocol/commands'
import { USUAL_TERMS } from '#shared/protocol/rounds'
import { isRefusal, refuse, type Outcome } from '#shared/refusals'
import type { Preferences } from '#shared/settings'
import type { Night, ReadonlyNight } from './night'
import { randomWord, type Random } from './random'
import type { Settings } from './records/room'

/** No vowels, so no words; no letter that passes for another or for a digit. */
const CODE_LETTERS = 'CDFHJKMNPRTWX'
const CODE_LENGTH = 4
const DISMISSED_KEPT = 100

const DEFAULT_PREFERENCES: Preferences = {
  pace: 'relaxed',
  turnTimer: null,
  hints: true,
  rude: false,
  reactions: true,
  language: null,
  venue: false,
  venueName: '',
  plan: { ...USUAL_TERMS, start: null, finish: null },
  knockout: false,
  secureJoin: null,
  address: null,
  wifi: null,
}

function classic(game: GameId): Lineup {
  return { game, rules: specOf(game).presets.classic }
}

export const DEFAULT_SETTINGS: Omit<Settings, 'code' | 'hostKey'> = {
  preferences: DEFAULT_PREFERENCES,
  port: null,
  lineup: classic('liars-dice'),
  setAside: [],
  savedRules: [],
  allowedNames: [],
  dismissed: [],
}

export function freshSettings(random: Random): Settings {
  return {
    ...DEFAULT_SETTINGS,
    code: randomWord(CODE_LENGTH, CODE_LETTERS, random),
    hostKey: randomWord(32, 'abcdefghijklmnopqrstuvwxyz0123456789', random),
  }
}

export function preferencesOf(night: ReadonlyNight): Preferences {
  return night.settings.value.preferences
}

export function paceOf(night: ReadonlyNight): Pace {
  const { pace } = preferencesOf(night)
  return pace === 'relaxed' && night.format().isHurried?.() ? 'brisk' : pace
}

export function turnTimerOf(night: ReadonlyNight): TurnTimer {
  return preferencesOf(night).turnTimer ?? night.format().turnTimer
}

export function isRoomCode(night: ReadonlyNight, typed: string): boolean {
  return typed.replace(/\s/g, '').toUpperCase() === night.settings.value.code
}

export function replaceCode(night: Night): void {
  const old = night.settings.value.code
  while (night.settings.value.code === old) {
    night.settings.patch({ code: randomWord(CODE_LENGTH, CODE_LETTERS, night.random) })
  }
}

export function configure(night: Night, fields: Fields<'configure'>): void {
  const preferences = { ...preferencesOf(night), ...fields }
  if (!isSame(preferences, preferencesOf(night))) night.settings.patch({ preferences })
}

function isSame(a: object, b: object): boolean {
  return JSON.stringify(a) === JSON.stringify(b)
}

export function dismissNotice(night: Night, { file }: Fields<'dismiss-notice'>): void {
  const { dismissed } = night.settings.value
  if (!dismissed.includes(file))
    night.settings.patch({ dismissed: [...dismissed, file].slice(-DISMISSED_KEPT) })
}

export function pickLineup(night: Night, fields: Fields<'pick'>): Outcome<Lineup> {
  const lineup = resolveLineup(fields)
  if (isRefusal(lineup)) return lineup
  if (!isSame(lineup, night.settings.value.lineup)) {
    const setAside = lineupsOf(night).filter(({ game }) => game !== lineup.game)
    night.settings.patch({ lineup, setAside })
  }
  return lineup
}

/** Every game, under the rules that it last had. */
export function lineupsOf(night: ReadonlyNight): Lineup[] {
  const { lineup, setAside } = night.settings.value
  const picked = [lineup, ...setAside]
  return GAME_IDS.map((game) => picked.find((each) => each.game === game) ?? classic(game))
}

/** The latest saved set that has exactly the picked rules. */
export function rulesNameOf(night: ReadonlyNight): string | null {
  const { lineup, savedRules } = night.settings.value
  const saved = savedRules.filter(({ game, rules }) => isSame({ game, rules }, lineup))
  return saved.at(-1)?.name ?? null
}

export function saveRules(night: Night, fields: Fields<'save-rules'>): Outcome {
  const lineup = resolveLineup(fields)
  if (isRefusal(lineup)) return lineup
  forgetRules(night, fields)
  const { savedRules } = night.settings.value
  if (savedRules.length >= LIMITS.savedRules) return refuse('saved-rules-full')
  return night.settings.patch({ savedRules: [...savedRules, { ...lineup, name: fields.name }] })
}

export function forgetRules(night: Night, { game, name }: Fields<'forget-rules'>): void {
  const { savedRules } = night.settings.value
  night.settings.patch({
    savedRules: savedRules.filter((saved) => saved.game !== game || saved.name !== name),
  })
}
