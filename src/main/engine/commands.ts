import { isRefusal } from '#shared/refusals'
import { FORMAT_HANDLERS, type NightWithFormats } from './formats/index'
import { withDevice, withPlayer, type Handlers } from './handlers'
import * as hosting from './hosting'
import * as league from './league/editing'
import { deletePerson, forgetMe, forgetPlayer } from './league/forgetting'
import { joinGroup, joinTeam, listCircles } from './people/circles'
import { deviceOf } from './people/clients'
import { confirmConsole, inviteConsole, revokeConsole } from './people/consoles'
import { issueTicket } from './people/devices'
import { identify } from './people/identifying'
import { addBot, allowName, arrivalsOf, join, rename } from './people/joining'
import { depart, leave, reinstate } from './people/leaving'
import { dress } from './people/looks'
import { answerReclaim, askToReclaim } from './people/reclaiming'
import { passHostRights } from './people/rights'
import { finishTapping, reorder, startTapping, tap } from './people/seating'
import * as settings from './settings'
import { act, checkIn, seatStandIn } from './table/moves'
import { predict, vote } from './table/predictions'

/** What each command does. Its fields, and who may send it, are its row in the protocol. */
export const HANDLERS: Handlers<NightWithFormats> = {
  ...FORMAT_HANDLERS,

  act: withPlayer((night, player, { turn, action }) => act(night, player, turn, action)),
  dress: withPlayer(dress),
  vote: withPlayer((night, player, { turn, says }) => vote(night, player, turn, says)),
  predict: withPlayer((night, player, { turn, says }) => predict(night, player, turn, says)),
  tap: withPlayer(tap),
  'check-in': withPlayer(checkIn),
  leave: withPlayer(leave),
  identify: withPlayer(identify),
  'forget-me': withPlayer(forgetMe),
  team: withPlayer((night, player, { name }) => joinTeam(night, player, name)),
  group: withPlayer((night, player, { name }) => joinGroup(night, player, name)),

  join: withDevice((night, device, { name }) => join(night, device, name)),
  reclaim: withDevice((night, device, { name }) => askToReclaim(night, device, name)),
  'withdraw-reclaim': withDevice((night, device) => night.reclaims.delete(device)),
  secure: withDevice(issueTicket),
  circles: listCircles,

  configure: settings.configure,
  pick(night, fields) {
    const lineup = settings.pickLineup(night, fields)
    return isRefusal(lineup) ? lineup : undefined
  },
  'save-rules': settings.saveRules,
  'forget-rules': settings.forgetRules,
  'change-code': hosting.changeCode,
  'dismiss-notice': settings.dismissNotice,

  pause: (night, { on }) => night.room.patch({ paused: on }),
  skip: (night, { table }) => hosting.skip(night, table),
  end: (night, { table }) => hosting.endGame(night, table),
  'end-event': hosting.endEarly,
  move: withPlayer((night, player, { table }) => hosting.move(night, player, table)),
  'start-table': (night, { table }) => hosting.startTable(night, table),
  'finish-by': (night, { finishBy }) => hosting.finishBy(night, finishBy),
  lobby: hosting.backToLobby,
  lock: (night, { on }) => night.room.patch({ locked: on }),
  announce: (night, { text }) => hosting.announce(night, text),
  'new-night': (night, { count }, sender) => hosting.newNight(night, count, deviceOf(sender)),

  'add-bot': (night, { level }) => addBot(night, level),
  remove: withPlayer((night, player) => depart(night, [player.id], 'removed')),
  arrivals: (night) => ({ arrivals: arrivalsOf(night) }),
  'remove-many': (night, { players }) => depart(night, players, 'removed'),
  reinstate: (night, { player }) => reinstate(night, player),
  'allow-name': (night, { name }) => allowName(night, name),
  rename: withPlayer((night, player, { name }) => rename(night, player, name)),
  reorder: (night, { players }) => reorder(night, players),
  seating: (night, { on }) => (on ? startTapping(night) : finishTapping(night)),
  'stand-in': withPlayer((night, player, { on }) => seatStandIn(night, player, on)),
  approve: withPlayer(answerReclaim),
  'pass-host': (night, { player }) => passHostRights(night, player),

  'new-season': league.newSeason,
  'count-best': (night, { best }) => league.countBest(night, best),
  'delete-night': (night, fields) => league.deleteEntry(night, fields.night),
  'rename-person': league.renamePerson,
  'split-person': league.splitPerson,
  'merge-people': (night, { keep, merge }) => league.mergePeople(night, keep, merge),
  'delete-person': (night, { person }) => deletePerson(night, person),
  'forget-player': withPlayer(forgetPlayer),

  'console-link': inviteConsole,
  'confirm-console': (night, { console }) => confirmConsole(night, console),
  'revoke-console': (night, { console }) => revokeConsole(night, console),
}
