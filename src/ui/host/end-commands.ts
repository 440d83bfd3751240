import { useI18n } from 'vue-i18n'
import { hasVenueEvent, isScoredIfEnded } from '#shared/formats'
import type { RoomMessage } from '#shared/protocol/room'
import { useHost } from './host'
import type { Question } from './sender'

type Wording = Pick<Question, 'title' | 'consequence'>

/** Each asks first, says what will count, and resolves to whether it was done. */
interface EndCommands {
  endGame(table: number): Promise<boolean>
  endTournament(wording: Wording): Promise<boolean>
  newNight(): Promise<boolean>
}

/** Whether a tournament or a night of Rounds is under way. */
export function inVenueEvent(room: RoomMessage): boolean {
  return hasVenueEvent(room) && (room.tournament ?? room.event)?.stage !== 'over'
}

export function useEndCommands(): EndCommands {
  const { t } = useI18n()
  const { hub, room, askThenRun } = useHost()

  function whetherItCounts(wording: Wording, type: 'end-tournament' | 'new-night'): Question {
    return {
      title: wording.title,
      consequence: t('host.count.ask', { consequence: wording.consequence }),
      verb: t('host.count.yes'),
      alternative: { verb: t('host.count.no'), command: { type, count: false } },
    }
  }

  return {
    endGame(table) {
      const scored = isScoredIfEnded(room.value, table)
      const question = (): Question => ({
        title: hasVenueEvent(room.value) ? t('host.end.ask-table', { table }) : t('host.end.ask'),
        consequence: scored ? t('host.end.scored') : t('host.end.unscored'),
        verb: t('host.end.name'),
      })
      const live = (): boolean =>
        (hub.games.value.get(table)?.phase ?? 'over') !== 'over' &&
        isScoredIfEnded(room.value, table) === scored
      return askThenRun(() => (live() ? question() : null), { type: 'end', table })
    },
    endTournament: (wording) =>
      askThenRun(
        () => (inVenueEvent(room.value) ? whetherItCounts(wording, 'end-tournament') : null),
        { type: 'end-tournament', count: true },
      ),
    newNight() {
      const cutsShort = inVenueEvent(room.value)
      const title = t('host.new-night.ask')
      const question = cutsShort
        ? whetherItCounts({ title, consequence: t('host.new-night.cuts-short') }, 'new-night')
        : { title, consequence: t('host.new-night.consequence'), verb: t('host.new-night.name') }
      return askThenRun(() => (inVenueEvent(room.value) === cutsShort ? question : null), {
        type: 'new-night',
        ...(cutsShort && { count: true }),
      })
    },
  }
}
