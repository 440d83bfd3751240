import { useI18n } from 'vue-i18n'
import { useHub } from '#ui/connection/hub'

/** "3 May", in the order that the phone's region writes it, and with its year unless that is this one. */
export function useShortDate(): (time: number) => string {
  const { locale } = useI18n()
  const hub = useHub()
  return (time) => {
    const date = new Date(time)
    const regional = navigator.languages.find((tag) => tag.split('-')[0] === locale.value)
    const year = date.getFullYear() === new Date(hub.now()).getFullYear() ? undefined : 'numeric'
    return date.toLocaleDateString(regional ?? locale.value, {
      day: 'numeric',
      month: 'long',
      year,
    })
  }
}
