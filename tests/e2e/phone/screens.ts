import { beforeGame, partyOver, scored } from '../../support/views/party'
import * as views from '../../support/views/phone'
import { FULL_PLAN, GAP, OVER, sampleRounds, sampleWins } from '../../support/views/rounds'

const { bash, bashReveal, dice, diceReveal, hosting, room, seated, tournament } = views

interface Screen {
  room?: object
  game?: object
  /** Selectors to tap, in order. */
  taps?: string[]
  /** A selector that only this screen has. */
  shows: string
  /** Lists and settings may scroll. Nothing needed for a move does. */
  scrolls?: boolean
}

const MENU = 'header .menu'
const bids = [['p2', 12, 5]]
const clock = { total: 1e6, left: 30_000 }
const shared = room({ yours: ['p1', 'p2', 'p3', 'p5'] })
const standIn = { standIns: ['p1'] }
const dudo = { ones: 'dudo', exact: 'calza' }
const mia = { pass: true, double21: true }
const inVenue = (entry, changes?) => room(tournament(changes), seated(8), { entry, table: 1 })
const eight = seated(8)
const partying = (event, changes = {}, own = {}) =>
  room(
    { event, summary: views.summaryOf(), known: [views.known({ forgettable: true })], ...changes },
    eight,
    own,
  )
const inRounds = (event, rounds, entry, changes = {}) =>
  room({ ...sampleRounds(eight, event, rounds), ...changes }, seated(5), {
    entry,
    team: 'Die Wilden Würfelmonster',
  })
const fromMenu = (nth: number) => [MENU, `.sheet .scroller button >> nth=${nth}`]

// prettier-ignore
export const SCREENS: Record<string, Screen> = {
  'lobby': { shows: '.lobby-shelf' },
  'lobby of the host': { room: room(hosting, seated(8)), shows: '.start' },
  'lobby of a lone host': { room: room(hosting, seated(1)), shows: '.own-cups' },
  'lobby of a shared phone': { room: shared, shows: '.several', scrolls: true },
  'practice': { taps: ['[data-practise]'], shows: '[data-coach]', scrolls: true },
  'seating': { room: room({ seating: ['p2'] }), shows: '.seat' },

  'lobby of a pub': { room: room({ venue: true, plan: FULL_PLAN }), shows: 'text=Team mit Freunden' },
  'doors': { room: inRounds({ ...GAP, standings: [] }, { doors: true, scored: 0, teamsFixed: false, teams: [], corrections: [] }, 'through'), shows: '.portrait + [role=status]', scrolls: true },
  'teams': { room: inRounds(GAP, { teamsFixed: false }, 'seated'), taps: ['text=Team mit Freunden'], shows: '.circle', scrolls: true },
  'called to a round': { room: inRounds(GAP, { rehearsal: true }, 'called'), shows: '.coaster', scrolls: true },
  'raise in a round': { room: inRounds({}, {}, 'seated'), game: scored(dice({ bids, clock, turn: 9 })), taps: ['.faces button >> nth=4'], shows: '.strip' },
  'prizes': { room: inRounds(OVER, { wins: sampleWins(eight) }, 'out'), shows: '[data-prize]', scrolls: true },

  'cup to shake': { game: dice({ hand: null, active: 'p2' }), shows: '.scene.ready' },
  'opening bid': { game: dice({ rules: { ones: 'plain' }, players: 20 }), shows: '.faces' },
  'raise': { game: dice({ bids, rules: dudo, clock }), taps: ['.faces button >> nth=4'], shows: '.primary' },
  'peek': { game: dice({ bids, turn: 4 }), taps: ['.tray'], shows: '[data-face]' },
  'challenge': { game: dice({ bids, turn: 2 }), taps: ['[data-challenge] button'], shows: '.confirm' },
  'calza': { game: dice({ bids, rules: dudo, active: 'p3', turn: 3 }), shows: '.track' },
  'next of 20': { game: dice({ bids: [['p19', 40, 5]], players: 20, active: 'p20', clock }), shows: '.band.next' },
  'turn on a shared phone': { room: shared, game: dice({ bids, rules: dudo, clock }), taps: ['.take'], shows: '.faces' },
  'hand-over': { room: shared, game: dice({ bids, active: 'p3' }), shows: '.take' },
  'paused': { room: room(hosting, seated()), game: dice({ paused: true }), shows: '.middle .title' },
  'stand-in': { room: room({}, seated(), { standIn: true }), game: dice(standIn), shows: '.middle .note' },
  'jury': { room: room({ yours: ['p9'] }), game: dice({ bids, votes: { p9: 'bluff' } }), shows: '.bluff' },

  'claim to answer': { game: bash({ score: 55, rules: mia }), shows: '.believe' },
  'passing the cup': { game: bash({ score: 31, rules: mia }), taps: ['.controls > button >> nth=0'], shows: '.scores' },
  'cleared dice': { game: bash({ view: { step: 'cleared' } }), shows: '.scene.ready' },
  'every score': { game: bash({ view: { step: 'rolled' }, hand: [6, 2] }), taps: ['.highest'], shows: '.primary' },
  'few scores': { game: bash({ score: 22, view: { step: 'rolled' }, hand: [6, 2] }), shows: '.score.here' },
  'facing 21': { game: bash({ score: 21, rules: mia, lives: 3 }), shows: '.track' },
  'waiting in Bash': { game: bash({ score: 43, active: 'p2' }), shows: '.ballot' },

  'count': { game: diceReveal(0.3, 6, { jury: { p9: 'true' } }), shows: '[data-lifted]' },
  'verdict of 20': { game: diceReveal(0.9, 20, { turn: 10 }), shows: '[data-verdict]' },
  'recap': { game: dice({ view: { round: 2 } }), shows: '.recap' },
  'verdict in Bash': { game: bashReveal(0.9), shows: '[data-verdict]' },
  'result': { room: room(hosting, seated()), game: views.finished(), shows: '.places', scrolls: true },

  'prediction': { game: scored(dice({ bids, active: 'p3', votes: { p1: 'true' } })), shows: '.ballot.slim' },
  'last hand': { game: scored(dice({ bids, clock, turn: 5 }), { lastHand: true }), shows: '.faces' },
  'chip paid': { game: scored(diceReveal(0.9, 6), { predictions: { p3: 'true' } }), shows: '[data-verdict]' },
  'welcome to a party': { room: partying(beforeGame(eight, { game: 1, twist: {} })), shows: '[data-twist]', scrolls: true },
  'standings': { room: partying(beforeGame(eight), hosting), shows: '[data-gained]', scrolls: true },
  'away from a party': { room: partying(beforeGame(eight), {}, { standIn: true }), shows: '.main', scrolls: true },
  'card of the night': { room: partying(partyOver(eight), hosting), shows: '.night-card img', scrolls: true },
  'record': { room: partying(partyOver(eight)), taps: ['.season-line'], shows: '.forget', scrolls: true },

  'called to a table': { room: inVenue('called'), shows: '.number' },
  'through': { room: inVenue('through', { stage: 'break' }), game: views.finished(), shows: '.places', scrolls: true },
  'queued': { room: inVenue('queued'), shows: '.ticket .row' },
  'runner-up': { room: room(tournament({ stage: 'break' }), seated(8), { entry: 'out', outBecause: 'runner-up' }), shows: '.ticket .heading', scrolls: true },
  'champion': { room: views.crowned('p2', 128), shows: '.finish' },

  'menu': { room: room({ known: [views.known()] }), taps: [MENU], shows: '.settings', scrolls: true },
  'shake': { taps: fromMenu(0), shows: '.sample', scrolls: true },
  'rules': { taps: fromMenu(1), shows: '.rules-card', scrolls: true },
  'another player': { taps: fromMenu(2), shows: 'input' },
  'cup': { taps: fromMenu(3), shows: '.swatches', scrolls: true },
  'shout': { taps: [...fromMenu(3), '[role=tab] >> nth=2'], shows: '.calls', scrolls: true },
  'table': { game: dice({ bids }), taps: ['.facts button'], shows: '.seats', scrolls: true },

  'announcement': { room: room({ announcement: 'Last orders at the bar in ten minutes.' }, seated()), shows: '.news', scrolls: true },
  'known name': { room: room({ known: [views.known({ sure: false })] }, seated()), shows: '.prompt .primary', scrolls: true },
  'removed': { room: room({ yours: [] }), shows: '.notice' },
  'name': { room: room({ yours: [] }), shows: 'input' },
  'seat request': { room: room({ yours: [], requests: [{ player: 'p2', request: 47, own: true }] }), shows: '.number', scrolls: true },
}
