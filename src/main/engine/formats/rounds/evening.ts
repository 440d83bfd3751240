// A night of Rounds from its first draw to its champion.

import type { Outcome } from '#shared/refusals'
import type { StepNews, StepWait } from '../../format'
import { idsOf, isAway, playersOf } from '../../people/player'
import type { Player } from '../../records/people'
import { dealtIn, HOME_TABLE, liveTable, liveTables } from '../../table/table'
import { crownLeaders } from '../timed'
import { callFinal, checkedInFinalists, dealFinal, finalists, seedFinal } from './final'
import { seatLate } from './latecomers'
import { winsOf } from './prizes'
import { delayCheckIns } from './rehearsal'
import { isMidRound, isSeating, runningRounds, type Rounds, type RoundsNight } from './rounds'
import { bellFrom, isInstant, replanned, startOf } from './schedule'
import { scoreboardOf } from './scoreboard'
import { addToDraw, cancelDraw, dealRound, makeDraw, sendOn } from './seating'
import { fixTeams } from './teams'

/** How many milliseconds the stopwatch may be off a start time before it is set right. */
const DRIFT_ALLOWED = 2000

function store(night: RoundsNight, rounds: Rounds): Rounds {
  night.rounds.set(rounds)
  return rounds
}

/** Makes the first draw. */
export function closeDoors(night: RoundsNight, doors: Rounds): void {
  const since = night.playTime.read()
  const rounds = replanned(night, { ...doors, stage: 'between', since, bell: since, delay: 0 })
  if (isSeating(rounds)) makeDraw(night, rounds)
  openGap(night, rounds)
}

/** Waits for the next round, whose draw has been made, or else calls the final. */
export function openGap(night: RoundsNight, planned: Rounds): void {
  const waiting: Rounds = {
    ...planned,
    stage: planned.ahead[0]?.kind === 'break' && !isInstant(night) ? 'break' : 'between',
    since: night.playTime.read(),
    rung: false,
    closed: false,
    final: false,
    held: false,
    ending: null,
    featured: null,
  }
  const rounds = store(night, { ...waiting, final: !isSeating(waiting) })
  if (!rounds.final) return delayCheckIns(night, rounds)
  callFinal(night, rounds)
}

export function dealNext(night: RoundsNight, waiting: Rounds): Outcome {
  const since = night.playTime.read()
  const hadBreak = waiting.hadBreak || waiting.ahead[0]?.kind === 'break'
  const bell = bellFrom(night, waiting, since)
  const rounds: Rounds = { ...waiting, stage: 'play', since, bell, hadBreak, delay: 0, held: false }
  store(night, rounds.final ? { ...rounds, ahead: [] } : replanned(night, rounds))
  return rounds.final ? dealFinal(night, rounds) : dealRound(night, rounds)
}

/** The next draw is made now, and each table learns of it as it ends. */
export function ringBell(night: RoundsNight, playing: Rounds): void {
  const rung = {
    ...playing,
    bell: Math.min(playing.bell, night.playTime.read()),
    rung: true,
    closed: true,
  }
  if (rung.final) return void store(night, rung)
  fixTeams(night, rung)
  const rounds = store(night, replanned(night, rung))
  if (isSeating(rounds)) makeDraw(night, rounds)
  else cancelDraw(night)
}

export function crown(night: RoundsNight, last: Rounds): void {
  const rounds = markOver(night, last)
  const { lines } = scoreboardOf(night, rounds)
  crownLeaders(night, rounds.event, lines)
  if (night.events.get(rounds.event)?.state === 'finished')
    night.rounds.patch({ wins: winsOf(night, rounds) })
}

export function markOver(night: RoundsNight, rounds: Rounds): Rounds {
  for (const { id } of night.players.all())
    night.players.patch(id, { drawn: undefined, called: false })
  return store(night, {
    ...rounds,
    stage: 'over',
    ahead: [],
    held: false,
    ending: null,
    featured: null,
  })
}

export function wait(night: RoundsNight): StepWait | null {
  const rounds = runningRounds(night)
  if (!rounds || rounds.rung || rounds.held) return null
  const [due, step] = nextStep(night, rounds)
  const run = (): Outcome => {
    const now = runningRounds(night)
    return now ? step(night, now) : undefined
  }
  const key = `${rounds.event} ${rounds.stage} ${rounds.scored} ${rounds.final} ${due}`
  return { key, length: Math.max(0, due - night.playTime.read()), step: run }
}

function nextStep(night: RoundsNight, rounds: Rounds): [due: number, step: typeof dealNext] {
  const { stage, since, bell, ahead } = rounds
  if (stage === 'doors')
    return driftOf(night, rounds) ? [since, keepStartTime] : [ahead[0]?.from ?? bell, closeDoors]
  if (stage === 'break' && !isInstant(night))
    return [ahead[0]?.to ?? since, () => night.rounds.patch({ stage: 'between' })]
  if (stage !== 'play') return [startOf(night, rounds), rounds.final ? closeCheckIn : dealNext]
  if (rounds.final || rounds.closed) return [bell, ringBell]
  return [(since + bell) / 2, () => night.rounds.patch({ closed: true })]
}

/** How far the stopwatch has fallen behind a start time, which is on the posters and cannot pause. */
function driftOf(night: RoundsNight, { startAt, bell }: Rounds): number {
  const drift = (night.playTime.timeOf(bell) ?? startAt ?? 0) - (startAt ?? 0)
  return Math.abs(drift) > DRIFT_ALLOWED ? drift : 0
}

function keepStartTime(night: RoundsNight, rounds: Rounds): void {
  night.rounds.set(replanned(night, { ...rounds, bell: rounds.bell - driftOf(night, rounds) }))
}

function closeCheckIn(night: RoundsNight, rounds: Rounds): Outcome {
  return checkedInFinalists(night).length < 2
    ? night.rounds.patch({ held: true })
    : dealNext(night, rounds)
}

/** Runs after every step. It looks only at what the step changed, so a move costs it nothing. */
export function advance(night: RoundsNight, { players, ended }: StepNews): void {
  const rounds = runningRounds(night)
  if (!rounds || rounds.stage === 'doors') return
  if (rounds.final) return advanceFinal(night, rounds, players)

  const freed = ended.flatMap((number) => releaseTable(night, rounds, number))
  // Each is looked up afresh, since seating one can seat the next.
  for (const id of [...players, ...freed])
    for (const player of playersOf(night, [id])) findSeat(night, rounds, player)
  const quiet = (ended.length > 0 || rounds.rung) && liveTables(night).length === 0
  if (rounds.stage === 'play' && quiet) endRound(night, rounds)
}

function findSeat(night: RoundsNight, rounds: Rounds, player: Player): void {
  if (isMidRound(rounds)) seatLate(night, rounds, player)
  else if (isSeating(rounds) && !player.drawn && !isAway(player)) addToDraw(night, rounds, player)
}

/** Lets a table's players go. Returns those who may want another seat in this round. */
function releaseTable(night: RoundsNight, rounds: Rounds, number: number): string[] {
  const table = night.tables.get(number)
  if (!table?.over) return []
  if (rounds.featured === number) night.rounds.patch({ featured: null })
  const there = night.find.playersByTable(number)
  const deserted = !rounds.closed && !table.story.stopped && liveTables(night).length > 0
  for (const player of deserted ? [] : there) {
    if (player.finishedAt || !dealtIn(night, table).includes(player.id)) continue
    night.players.patch(player.id, { finishedAt: number })
    if (isSeating(rounds)) sendOn(night, rounds, player)
  }
  return idsOf(there)
}

/** With every table ended there is nothing to wait for, even if the bell is not due. */
function endRound(night: RoundsNight, playing: Rounds): void {
  if (!playing.rung) ringBell(night, playing)
  const rounds = { ...(night.rounds.value ?? playing), scored: playing.scored + 1 }
  if (rounds.ending === 'crown') return crown(night, rounds)
  openGap(night, rounds)
}

function advanceFinal(night: RoundsNight, rounds: Rounds, changed: readonly string[]): void {
  if (rounds.stage === 'play')
    return liveTable(night, HOME_TABLE) ? undefined : crown(night, rounds)
  if (changed.length === 0) return
  seedFinal(night, rounds)
  const called = finalists(night)
  const ready = called.length > 1 && !called.some(isAway)
  if (ready) dealNext(night, rounds)
}
