import type { EventStanding, TimedEvent } from '#shared/protocol/event'
import type { PlayerView } from '#shared/protocol/room'
import type { PrizeWin, RoundsView } from '#shared/protocol/rounds'
import type { FormatView, OwnPart } from '../../format'
import { anyPlayer, idsOf } from '../../people/player'
import type { Player } from '../../records/people'
import type { Event } from '../../records/results'
import { finaleOf } from '../../results/finale'
import { isInPlay, liveTable } from '../../table/table'
import { standingViews } from '../timed'
import { TABLE_SIZE } from './draw'
import { isMidRound, type Rounds, type RoundsNight } from './rounds'
import { bellFrom, lineupOf, plannedEnd, plannedRounds, startOf } from './schedule'
import { scoreboardOf, type Scoreboard } from './scoreboard'
import type { RoundsLine } from './standings'

/** How much of a list a phone is sent, beside its own part. */
const TOP = 3

export function roundsView(night: RoundsNight): FormatView {
  return {
    room() {
      const rounds = night.rounds.value
      const event = night.events.get(rounds?.event)
      if (!rounds || !event) return () => ({})
      const state = { night, rounds, event, board: scoreboardOf(night, rounds) }
      return (own, hosting) => ({
        event: eventView(state, own),
        rounds: detailView(state, own, hosting),
      })
    },
    player: (player) => (night.rounds.value ? partOf(night, night.rounds.value, player) : NO_PART),
    drawnAt: (table) => idsOf(night.find.playersByDraw(table)),
    named: () => night.events.get(night.rounds.value?.event)?.champions ?? [],
    noteChange(affected, change) {
      affected.everyone ||= night.rounds.owns(change) || change.collection === 'events'
    },
  }
}

type Part = Pick<PlayerView, 'entry' | 'outBecause'>
const NO_PART: Part = { entry: null, outBecause: null }

function partOf(night: RoundsNight, rounds: Rounds, player: Player): Part {
  const out = (outBecause: Part['outBecause']): Part => ({ entry: 'out', outBecause })
  const inPlay = isInPlay(night, player)
  const expected = isMidRound(rounds) && !player.finishedAt && liveTable(night, player.table)
  if (player.called) return { entry: 'called', outBecause: null }
  if (inPlay || player.drawn) return { entry: 'seated', outBecause: null }
  if (rounds.final || rounds.stage === 'over') return out('beaten')
  if (player.standIn) return out('absent')
  const joining = expected && expected.scoring?.joining?.includes(player.id)
  return { entry: joining ? 'seated' : 'through', outBecause: null }
}

interface State {
  readonly night: RoundsNight
  readonly rounds: Rounds
  readonly event: Event
  readonly board: Scoreboard
}

function eventView(state: State, own: OwnPart | null): TimedEvent {
  const { night, rounds, event, board } = state
  const { timeOf } = night.playTime
  const { stage, final, rung, ending } = rounds
  const waiting = stage !== 'play' && stage !== 'over'
  const start = startOf(night, rounds)
  const ownLines = own?.players.flatMap((player) => board.lineOf.get(player) ?? [])
  const lines = ownLines ? [...new Set([...board.lines.slice(0, TOP), ...ownLines])] : board.lines
  const games = plannedRounds(rounds) + 1

  return {
    ...{ id: event.id, kind: 'rounds', startedAt: event.startedAt, games, final, rung, ending },
    stage: stage === 'doors' ? 'between' : stage === 'play' && final ? 'final' : stage,
    game: Math.max(1, rounds.scored + Number(stage !== 'over' || final)),
    lineup: lineupOf(rounds, TABLE_SIZE),
    twist: {},
    startsAt: waiting && !rounds.held ? timeOf(start) : null,
    bellAt: timeOf(waiting ? bellFrom(night, { ...rounds, finishBy: null }, start) : rounds.bell),
    endsAt: timeOf(plannedEnd(rounds)),
    held: false,
    standings: standingsAmong(state, lines),
    champions: event.champions,
    finale: stage === 'over' && !own ? finaleOf(board.results, [...board.lineOf.keys()]) : null,
  }
}

function standingsAmong({ night, board }: State, lines: readonly RoundsLine[]): EventStanding[] {
  const afterFinal = board.lines[0]?.card.final != null
  const withGains = lines.map((line) => {
    const table = (afterFinal ? line.card.final : line.card.rounds.at(-1)) ?? 0
    return { ...line, gained: { table, predictions: 0 } }
  })
  return standingViews(night, withGains, board.caught).sort((a, b) => a.place - b.place)
}

function detailView(state: State, own: OwnPart | null, hosting: boolean): RoundsView {
  const { night, rounds, event, board } = state
  const { terms, closed, held, finishBy, scored, featured } = rounds
  const isOwn = (players: readonly string[]): boolean =>
    players.some((player) => own?.players.includes(player))
  const nameOf = (player = ''): string => anyPlayer(night, player)?.name ?? ''

  return {
    ...{ terms, closed, held, finishBy, scored, featured },
    rehearsal: rounds.rehearsal !== null,
    doors: rounds.stage === 'doors',
    field: board.lines.length,
    finalSeats: board.finalSeats,
    ahead: (own ? [] : rounds.ahead).map(({ kind, round, minutes, from }) => {
      return { kind, round, minutes, at: night.playTime.timeOf(from) }
    }),
    teams: board.teams.filter(({ members }, index) => !own || index < TOP || isOwn(members)),
    teamsFixed: event.teams !== undefined,
    corrections: (event.corrections ?? [])
      .filter(({ player }) => !own || isOwn([player]))
      .map(({ player, points, reason }) => ({ player, name: nameOf(player), points, reason })),
    wins: rounds.wins.map(({ team, code, ...win }): PrizeWin => ({
      ...win,
      name: team ?? nameOf(win.players[0]),
      code: hosting || isOwn(win.players) ? code : null,
    })),
  }
}
