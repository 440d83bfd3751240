import type { PublicView } from '#shared/games/index'
import type { Level } from '#shared/levels'
import { objectionToPredicting, type Objection } from '#shared/predictions'
import type { Vote } from '#shared/protocol/game'
import { refuse, type Outcome } from '#shared/refusals'
import { gameOf } from '../games/index'
import type { Night, ReadonlyNight } from '../night'
import { heldBy } from '../people/devices'
import type { Player } from '../records/people'
import type { LiveTable, Table } from '../records/tables'
import { activeAt, isRevealing, liveTable, playingAt, ringAt, seatedAt, viewOf } from './table'

function objectionAt(
  night: ReadonlyNight,
  table: LiveTable,
  { id, device }: Player,
): Objection | null {
  const turn = { game: table.game, active: activeAt(table), public: viewOf(table) }
  return objectionToPredicting(turn, id, heldBy(night, device))
}

export function predict(night: Night, player: Player, turn: number, says: Vote): Outcome {
  const table = liveTable(night, player.table)
  if (!table) return refuse('no-game')
  if (turn !== table.turn || isRevealing(table)) return refuse('stale')
  const objection = objectionAt(night, table, player)
  if (objection) return refuse(objection)
  return night.ballots.set(player.id, { player: player.id, table: table.number, turn, says })
}

/** The jury's word for a prediction. */
export function vote(night: Night, juror: Player, turn: number, says: Vote): Outcome {
  const table = seatedAt(night, juror)
  const open = table?.turn === turn && !isRevealing(table)
  return open ? refuse('not-on-jury') : predict(night, juror, turn, says)
}

/** What this player has sealed on the standing bid. */
export function predictionOf(night: ReadonlyNight, table: Table, player: string): Vote | undefined {
  const ballot = night.ballots.get(player)
  return ballot?.table === table.number && ballot.turn === table.turn ? ballot.says : undefined
}

/** Only seats show one, so that a watching crowd's predictions send nothing to anyone. */
export function envelopesAt(night: ReadonlyNight, table: Table): string[] {
  return ringAt(table).filter((player) => predictionOf(night, table, player))
}

type Bot = Player & { readonly level: Level }

export function undecidedBots(night: ReadonlyNight, table: LiveTable): Bot[] {
  return night.find
    .botsByTable(table.number)
    .filter(
      (bot): bot is Bot => !predictionOf(night, table, bot.id) && !objectionAt(night, table, bot),
    )
}

/** They stay shut if the round ended with no dice shown. */
export function openEnvelopes(
  night: ReadonlyNight,
  table: LiveTable,
  ended: PublicView,
): Pick<LiveTable, 'jury' | 'predictions'> {
  const shown = gameOf(table.game).judge(ended).length > 0
  const opened = (shown ? night.find.playersByTable(table.number) : []).flatMap(({ id }) => {
    const says = predictionOf(night, table, id)
    return says ? [[id, says] as const] : []
  })
  const playing = playingAt(table)
  return {
    predictions: Object.fromEntries(opened),
    jury: Object.fromEntries(opened.filter(([player]) => !playing.includes(player))),
  }
}
