import { useI18n } from 'vue-i18n'
import { LIMITS } from '#shared/limits'
import type { Command } from '#shared/protocol/commands'
import { useHost } from '../host'

/** Runs a command that seats one more player. A phone that would lose its rights by it asks first. */
export function useAddPlayer(): (command: Command) => Promise<boolean> {
  const { t } = useI18n()
  const { room, run, askThenRun } = useHost()
  return (command) => {
    const { yours, players, event } = room.value
    if (event || yours.length === 0 || players.length < LIMITS.table) return run(command)
    const question = {
      title: t('host.crowd.ask'),
      consequence: t('host.crowd.warning', { most: LIMITS.table }),
      verb: t('host.crowd.add'),
    }
    return askThenRun(question, command)
  }
}

/** Asks before removing a player. With `whileOffline`, their return withdraws the question. */
export function useRemovePlayer(): (
  player: string,
  only?: { whileOffline: true },
) => Promise<boolean> {
  const { t } = useI18n()
  const { room, askThenRun } = useHost()
  return (player, only) =>
    askThenRun(
      () => {
        const found = room.value.players.find(({ id }) => id === player)
        if (!found || (only?.whileOffline && found.online)) return null
        const title = t('host.remove.ask', { name: found.name })
        return { title, consequence: t('host.remove.consequence'), verb: t('host.remove.name') }
      },
      { type: 'remove', player },
    )
}
