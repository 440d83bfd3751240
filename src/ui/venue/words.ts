import { useI18n } from 'vue-i18n'
import { regionalTag } from '../i18n/languages'
import type { LocaleFolder } from '../i18n/translator'

export const VENUE_WORDS: LocaleFolder = import.meta.glob('./locales/*.json', { import: 'default' })

const NAMED = 3

/** "Ada, Ben, Cy +2" */
export function nameAFew(names: readonly string[]): string {
  const more = names.length > NAMED ? ` +${names.length - NAMED}` : ''
  return names.slice(0, NAMED).join(', ') + more
}

interface TimeWords {
  /** "22:40" */
  clock(time: number): string
  /** "6 March 2026" */
  date(time: number): string
  /** "1 h 20 min" */
  duration(seconds: number): string
}

export function useTimeWords(): TimeWords {
  const { t, locale } = useI18n()
  // The device's own region, where it speaks the page's language, decides between 22:40 and 10:40 pm.
  const region = (): string => regionalTag(locale.value)
  return {
    clock: (time) => new Date(time).toLocaleTimeString(region(), { timeStyle: 'short' }),
    date: (time) => new Date(time).toLocaleDateString(region(), { dateStyle: 'long' }),
    duration(seconds) {
      const total = Math.max(1, Math.round(seconds / 60))
      const parts = { hours: Math.floor(total / 60), minutes: total % 60 }
      return parts.hours > 0 ? t('venue.time.hours', parts) : t('venue.time.minutes', parts)
    },
  }
}
