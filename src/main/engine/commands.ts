import type { CommandType, Fields, HOST_COMMANDS, PLAYER_COMMANDS } from '#shared/protocol/commands'
import type { Answer } from '#shared/protocol/messages'
import { isRefusal, refuse } from '#shared/refusals'
import * as hosting from './hosting'
import type { Night, Outcome } from './night'
import { dress } from './people/cups'
import { identify } from './people/identifying'
import { addBot, allowName, arrivalsOf, rename } from './people/joining'
import { depart, leave } from './people/leaving'
import type { Player } from './people/player'
import { answerReclaim } from './people/reclaiming'
import { reinstate } from './people/reinstating'
import { passHostRights } from './people/rights'
import { finishTapping, reorder, startTapping, tap } from './people/seating'
import * as settings from './settings'
import { vote } from './table/jury'
import { act, checkIn, seatStandIn } from './table/moves'
import { move } from './tournament/changes'
import { queueForFriendly, startFriendly } from './tournament/friendlies'
import { moveClosingTime, nextHeat } from './tournament/heats'
import { startTable } from './tournament/matches'

type Result<Type extends CommandType> = Outcome<Answer<Type> | void>

type PlayerStep = Exclude<keyof typeof PLAYER_COMMANDS, 'rattle'>

/** What a guest can do. The hub has already checked that the sender holds the player. */
export const PLAYER_STEPS: {
  readonly [Type in PlayerStep]: (
    night: Night,
    player: Player,
    fields: Fields<Type>,
  ) => Result<Type>
} = {
  act: (night, player, { turn, action }) => act(night, player, turn, action),
  dress,
  vote: (night, player, { turn, says }) => vote(night, player, turn, says),
  tap,
  'check-in': checkIn,
  friendly: (night, player, { on }) => queueForFriendly(night, player, on),
  'start-friendly': startFriendly,
  leave,
  identify,
}

/** The phone that gives a host's command, or null for the laptop or a console. */
type Sender = string | null

function withPlayer<F extends { player: string }>(
  step: (night: Night, player: Player, fields: F, sender: Sender) => Outcome,
): (night: Night, fields: F, sender: Sender) => Outcome {
  return (night, fields, sender) => {
    const player = night.players.get(fields.player)
    return player ? step(night, player, fields, sender) : refuse('no-such-player')
  }
}

export type HostStep = keyof typeof HOST_COMMANDS

export const HOST_STEPS: {
  readonly [Type in HostStep]: (night: Night, fields: Fields<Type>, sender: Sender) => Result<Type>
} = {
  configure: settings.configure,
  pick(night, fields) {
    const lineup = settings.pickLineup(night, fields)
    return isRefusal(lineup) ? lineup : undefined
  },
  'save-rules': settings.saveRules,
  'forget-rules': settings.forgetRules,
  'change-code': hosting.changeCode,
  'dismiss-notice': settings.dismissNotice,

  start: hosting.startGame,
  pause: (night, { on }) => night.room.patch({ paused: on }),
  skip: (night, { table }) => hosting.skipReveal(night, table),
  end: (night, { table }) => hosting.endGame(night, table),
  lobby: hosting.backToLobby,
  lock: (night, { on }) => night.room.patch({ locked: on }),
  announce: (night, { text }) => hosting.announce(night, text),
  'new-night': hosting.newNight,

  'add-bot': (night, { level }) => addBot(night, level),
  remove: withPlayer((night, player) => depart(night, [player.id], 'removed')),
  arrivals: (night) => ({ arrivals: arrivalsOf(night) }),
  'remove-many': (night, { players }) => depart(night, players, 'removed'),
  'allow-name': (night, { name }) => allowName(night, name),
  rename: withPlayer((night, player, { name }) => rename(night, player, name)),
  reorder: (night, { players }) => reorder(night, players),
  seating: (night, { on }) => (on ? startTapping(night) : finishTapping(night)),
  'stand-in': withPlayer((night, player, { on }) => seatStandIn(night, player, on)),
  approve: withPlayer(answerReclaim),
  'pass-host': (night, { player }) => passHostRights(night, player),

  tournament: hosting.startTournament,
  'finish-by': (night, { finishBy }) => moveClosingTime(night, finishBy),
  'start-table': (night, { table }) => startTable(night, table),
  'next-heat': nextHeat,
  'end-tournament': hosting.endTournament,
  move: withPlayer((night, player, { table }) => move(night, player, table)),
  reinstate: (night, { player }) => reinstate(night, player),
}
