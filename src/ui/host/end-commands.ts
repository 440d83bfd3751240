import { useI18n } from 'vue-i18n'
import { hasVenueEvent, isScoredIfEnded, runningEvent } from '#shared/formats'
import type { RoomMessage } from '#shared/protocol/room'
import { useHost } from './host'
import type { Question } from './sender'

type Wording = Pick<Question, 'title' | 'consequence'>

/** Each asks first, says what will count, and resolves to whether it was done. */
interface EndCommands {
  endGame(table: number): Promise<boolean>
  endTournament(wording: Wording): Promise<boolean>
  /** Drops the games between the one in play and the final of a party or a night of Rounds. */
  goToFinal(): Promise<boolean>
  /** Crowns the leader of a party or a night of Rounds, or else nobody. */
  finishEvent(title: string): Promise<boolean>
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
    goToFinal() {
      const question = {
        title: t('host.party.final.ask'),
        consequence: t('host.party.final.line'),
        verb: t('host.party.final.name'),
      }
      return askThenRun(() => (runningEvent(room.value)?.final === false ? question : null), {
        type: 'end-event',
        how: 'final',
      })
    },
    finishEvent(title) {
      const question: Question = {
        title,
        consequence: t('host.party.crown.line'),
        verb: t('host.party.crown.name'),
        alternative: {
          verb: t('host.party.abandon'),
          command: { type: 'end-event', how: 'abandon' },
        },
      }
      return askThenRun(() => runningEvent(room.value) && question, {
        type: 'end-event',
        how: 'crown',
      })
    },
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
