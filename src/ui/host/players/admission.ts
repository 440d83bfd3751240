import { useI18n } from 'vue-i18n'
import { LIMITS } from '#shared/limits'
import type { Command } from '#shared/protocol/commands'
import { useHost } from '../host'

/** Runs a command that seats one more player. A phone that would lose its rights by it asks first. */
export function useAdmission(): (command: Command) => Promise<boolean> {
  const { t } = useI18n()
  const { room, run, askThenRun } = useHost()
  return (command) => {
    const { yours, players } = room.value
    if (yours.length === 0 || players.length < LIMITS.table) return run(command)
    const question = {
      title: t('host.crowd.ask'),
      consequence: t('host.crowd.warning', { most: LIMITS.table }),
      verb: t('host.crowd.add'),
    }
    return askThenRun(question, command)
  }
}
