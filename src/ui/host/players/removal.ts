import { useI18n } from 'vue-i18n'
import { useHost } from '../host'

/** Asks before removing a player, for as long as they are here and `wanted` holds. */
export function useRemoval(): (player: string, wanted?: () => boolean) => Promise<boolean> {
  const { t } = useI18n()
  const { room, askThenRun } = useHost()
  return (player, wanted = () => true) =>
    askThenRun(
      () => {
        const name = room.value.players.find(({ id }) => id === player)?.name
        if (name === undefined || !wanted()) return null
        const title = t('host.remove.ask', { name })
        return { title, consequence: t('host.remove.consequence'), verb: t('host.remove.name') }
      },
      { type: 'remove', player },
    )
}
