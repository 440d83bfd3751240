import { computed, type ComputedRef } from 'vue'
import { useI18n } from 'vue-i18n'
import type { Look } from '#shared/looks'
import type { EventView, NightSummary, Standing } from '#shared/protocol/room'

const BEST_JURORS = 4

export interface RankedRow {
  readonly player: string
  readonly name: string
  readonly look: Look
  readonly place: number | null
  readonly score: string
}

/** The night's summary in words, for the TV and the host's phone alike. */
interface Standings {
  readonly title: ComputedRef<string>
  /** Those who have a place in the last event. A score holds all that decides the place. */
  readonly rows: ComputedRef<RankedRow[]>
  /** What the parts of a score are. */
  readonly measure: ComputedRef<string>
  /** How scores are earned and compared. */
  readonly note: ComputedRef<string>
  readonly jurors: ComputedRef<RankedRow[]>
  readonly events: ComputedRef<{ id: string; name: string; outcome: string }[]>
}

/** Those who voted: most right votes first, and fewer tries break a tie. */
export function rankJurors(standings: readonly Standing[]): Standing[] {
  return standings
    .filter(({ votes }) => votes > 0)
    .sort((a, b) => b.rightVotes - a.rightVotes || a.votes - b.votes)
}

export function useStandings(summary: () => NightSummary): Standings {
  const { t } = useI18n()
  const last = computed(() => summary().events.slice(-1)[0])
  const kind = computed(() => last.value?.kind ?? 'casual')

  function scoreOf({ reached, points, wins }: Standing): string {
    if (kind.value === 'party') return String(points)
    return reached ? `${reached.heat} · ${reached.place}` : `${points} · ${wins}`
  }

  function outcomeOf({ state, champions }: EventView): string {
    if (state !== 'finished') return t(`host.tonight.${state}`)
    const names = champions.map(({ name }) => name).join(', ')
    return t('host.tonight.champions', { names }, champions.length)
  }

  return {
    title: computed(() => t('host.tonight.after', last.value?.games ?? 0)),
    rows: computed(() =>
      summary()
        .standings.filter(({ place }) => place !== null)
        .map((standing) => ({ ...standing, score: scoreOf(standing) })),
    ),
    measure: computed(() => t(`host.tonight.${kind.value}.measure`)),
    note: computed(() => t(`host.tonight.${kind.value}.note`)),
    jurors: computed(() => {
      const voters = rankJurors(summary().standings)
      return voters.slice(0, BEST_JURORS).map((juror) => ({
        ...juror,
        place: voters.findIndex(({ rightVotes }) => rightVotes === juror.rightVotes) + 1,
        score: `${juror.rightVotes}/${juror.votes}`,
      }))
    }),
    events: computed(() =>
      summary().events.map((event) => ({
        id: event.id,
        name: t(`host.tonight.${event.kind}.name`, event.games),
        outcome: outcomeOf(event),
      })),
    ),
  }
}
