import { goingOn, isStillIn } from '#shared/heats'
import type { Match, OutBecause } from '#shared/protocol/tournament'
import type { Affected, FormatView } from '../../format'
import type { RecordChange } from '../../ledger'
import {
  currentHeat,
  entryOf,
  isCheckingIn,
  matchAt,
  type KnockoutNight,
  type Tournament,
} from './tournament'

export function knockoutView(night: KnockoutNight): FormatView {
  let counted = { revision: -1, queued: 0 }

  /** Every phone's view has it, so counting afresh would cost a crowd the square of its size. */
  function countQueued(): number {
    const { revision } = night.players
    if (counted.revision !== revision)
      counted = { revision, queued: night.players.all().filter((it) => it.queued).length }
    return counted.queued
  }

  return {
    room(until) {
      if (!night.tournament.value) return () => ({})
      const { champion, lineup, tableSize, stage, heats, final, held, byes, finishBy } =
        night.tournament.value
      const queued = countQueued()
      return (own) => ({
        tournament: {
          ...{ champion, lineup, tableSize, stage, final, held, until, finishBy, queued },
          heat: heats.length,
          byes: own ? byes.filter((id) => own.players.includes(id)) : byes,
          heats: own
            ? [currentHeat(night).filter(({ table }) => own.tables.includes(table))]
            : heats,
        },
      })
    },
    player(player) {
      const [tournament, entry] = [night.tournament.value, entryOf(night, player)]
      const out = tournament && !isStillIn(entry)
      return { entry, outBecause: out ? whyOut(night, tournament, player.id) : null }
    },
    drawnAt: (table) => (night.tables.get(table) ? [] : (matchAt(night, table)?.players ?? [])),
    named: () => [night.tournament.value?.champion ?? []].flat(),
    noteChange: (affected, change) =>
      night.tournament.owns(change) && noteTournament(affected, change),
  }
}

function noteTournament(
  affected: Affected,
  { before, after }: RecordChange<unknown, Tournament | null>,
): void {
  const sameHeat = before?.heats.length === after?.heats.length && before?.stage === after?.stage
  affected.everyone ||= !sameHeat || before?.final !== after?.final || before?.byes !== after?.byes
  affected.everyone ||= isCheckingIn(before) !== isCheckingIn(after)
  affected.everyone ||=
    hasSpareSeats(before) !== hasSpareSeats(after) || before?.held !== after?.held
  const unchanged = new Set(before?.heats.at(-1))
  for (const match of after?.heats.at(-1) ?? [])
    if (!unchanged.has(match)) affected.rosters.add(match.table)
}

/** Whether the next heat can still be a final with a seat to spare. */
function hasSpareSeats(tournament: Tournament | null): boolean {
  if (!tournament || tournament.final) return false
  return goingOn(tournament.heats.at(-1) ?? [], tournament.byes) < tournament.tableSize
}

const lastMatches = new WeakMap<Tournament['heats'], Map<string, Match>>()

function lastMatchOf({ heats }: Tournament, player: string): Match | undefined {
  const matches =
    lastMatches.get(heats) ??
    new Map(heats.flat().flatMap((match) => match.players.map((id) => [id, match])))
  lastMatches.set(heats, matches)
  return matches.get(player)
}

function whyOut(night: KnockoutNight, tournament: Tournament, player: string): OutBecause {
  if (tournament.withdrawn.includes(player)) return 'withdrawn'
  const match = lastMatchOf(tournament, player)
  if (!match) return 'late'
  if (match.stage !== 'done')
    return night.logs.get(match.table)?.absences[player] === 'absent' ? 'absent' : 'beaten'
  if (!match.places.some((place) => place.includes(player))) return 'absent'
  const second = match.places[1]?.includes(player) && tournament.heats.at(-1)?.includes(match)
  return second && hasSpareSeats(tournament) ? 'runner-up' : 'beaten'
}
