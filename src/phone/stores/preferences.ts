import { defineStore } from 'pinia'
import { computed } from 'vue'
import { LANGUAGES, preferredLanguage, type Language } from '#shared/languages'
import { carriedFromHttp } from '../device/urls'
import { storedOnPhone } from './stored-on-phone'

const isLanguage = (value: unknown): value is Language => LANGUAGES.includes(value as Language)

export const usePreferences = defineStore('preferences', () => {
  const usual = preferredLanguage(navigator.languages)
  const language = storedOnPhone<Language>('language', usual, isLanguage)
  const switches = {
    largeText: storedOnPhone('large-text', false),
    /** A tap lifts the cup and another lowers it, in place of holding. */
    peekToggle: storedOnPhone('peek-toggle', false),
    hints: storedOnPhone('hints', false),
    soundOnSilent: storedOnPhone('sound-on-silent', false),
  }

  /** The games in which this phone has made a move. */
  const played = storedOnPhone<readonly string[]>('played', [], Array.isArray)

  const carried = carriedFromHttp()
  const carriedLanguage = carried.get('language')
  if (isLanguage(carriedLanguage)) language.value = carriedLanguage
  for (const [name, on] of Object.entries(switches)) on.value ||= carried.has(name)

  /** Whatever was changed, for the HTTPS page, which has storage of its own. */
  const toCarry = computed<Record<string, string>>(() =>
    Object.fromEntries([
      ...(language.value === usual ? [] : [['language', language.value]]),
      ...Object.entries(switches).flatMap(([name, on]) => (on.value ? [[name, 'on']] : [])),
    ]),
  )

  return { language, ...switches, played, toCarry }
})
