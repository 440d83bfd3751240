import { useI18n } from 'vue-i18n'
import { useHub } from '#ui/connection/hub'
import { regionalTag } from '#ui/i18n/languages'

/** "3 May", in the order that the phone's region writes it, and with its year unless that is this one. */
export function useShortDate(): (time: number) => string {
  const { locale } = useI18n()
  const hub = useHub()
  return (time) => {
    const date = new Date(time)
    const year = date.getFullYear() === new Date(hub.now()).getFullYear() ? undefined : 'numeric'
    return date.toLocaleDateString(regionalTag(locale.value), {
      day: 'numeric',
      month: 'long',
      year,
    })
  }
}
