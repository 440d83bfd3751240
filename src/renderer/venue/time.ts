import { useIntervalFn } from '@vueuse/core'
import { ref, type Ref } from 'vue'
import { useI18n } from 'vue-i18n'
import { useHub } from '#ui/connection/hub'

/** The time on the hub's clock, read once a second. */
export function useHubTime(): Readonly<Ref<number>> {
  const hub = useHub()
  const now = ref(hub.now())
  useIntervalFn(() => (now.value = hub.now()), 1000)
  return now
}

export interface TimeWords {
  /** "22:40" */
  clock(time: number): string
  /** "6 March 2026" */
  date(time: number): string
  /** "1 h 20 min" */
  length(seconds: number): string
}

export function useTimeWords(): TimeWords {
  const { t, locale } = useI18n()
  // The device's own region, where it speaks the page's language, decides between 22:40 and 10:40 pm.
  const region = (): string =>
    navigator.languages.find((tag) => tag.startsWith(locale.value)) ?? locale.value
  return {
    clock: (time) => new Date(time).toLocaleTimeString(region(), { timeStyle: 'short' }),
    date: (time) => new Date(time).toLocaleDateString(region(), { dateStyle: 'long' }),
    length(seconds) {
      const total = Math.max(1, Math.round(seconds / 60))
      const parts = { hours: Math.floor(total / 60), minutes: total % 60 }
      return parts.hours > 0 ? t('venue.time.hours', parts) : t('venue.time.minutes', parts)
    },
  }
}
