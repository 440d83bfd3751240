import { useI18n } from 'vue-i18n'
import type { PlayerView } from '#shared/protocol/room'
import { useWords } from '../../i18n/words'

/** The one thing that the host most needs to know about a player, or nothing. */
export function useStatusWord(): (player: PlayerView) => string {
  const { t } = useI18n()
  const words = useWords()
  return ({ level, standIn, online, host }) => {
    if (level) return words.level(level)
    if (standIn) return t('host.status.stand-in')
    if (!online) return t('host.status.offline')
    return host ? t('host.status.host') : ''
  }
}
