// A player of your own, for the classic rules of both games. It joins as a phone would:
//
//   node examples/bot.js "http://192.168.1.20:7777/?room=KMPT" Robo
//
// Change `liarsDice` and `bash` to make it cleverer. The messages are in docs/protocol.md.

import { WebSocket } from 'ws'

const SCORES = [31, 32, 41, 42, 43, 51, 52, 53, 54, 61, 62, 63, 64, 65, 11, 22, 33, 44, 55, 66, 21]

function liarsDice({ seats, bids }, hand) {
  if (!hand) return { type: 'roll' }
  const unseen = seats.reduce((sum, seat) => sum + seat.dice, 0) - hand.length
  const expected = (face) => hand.filter((die) => die === face || die === 1).length + unseen / 3

  const face = [2, 3, 4, 5, 6].reduce((best, each) =>
    expected(each) >= expected(best) ? each : best,
  )
  const standing = bids.at(-1)
  if (!standing) return { type: 'bid', count: 1, face }
  const count = standing.count + (face > standing.face ? 0 : 1)
  return count <= expected(face) ? { type: 'bid', count, face } : { type: 'challenge' }
}

function bash({ step, claim }, hand) {
  const lowest = SCORES.indexOf(claim?.score) + 1
  if (step === 'answer') return { type: lowest > SCORES.indexOf(62) ? 'challenge' : 'clear' }
  if (step === 'cleared') return { type: 'roll' }
  const thrown = SCORES.indexOf(hand[0] * 10 + hand[1])
  return { type: 'announce', score: SCORES[Math.max(thrown, lowest)] }
}

function leave(why) {
  console.error(why)
  process.exit(1)
}

const [link, name = 'Robo'] = process.argv.slice(2)
if (!URL.canParse(link)) leave('Usage: node examples/bot.js JOIN_LINK [NAME]')

const socket = new WebSocket(new URL('/ws', link.replace(/^http/, 'ws')))
const sent = new Map()
let lastId = 0
let player = null
let answered = null

function send(command) {
  sent.set(++lastId, command.type)
  socket.send(JSON.stringify({ id: lastId, ...command }))
}

function onReply(reply) {
  const command = sent.get(reply.id)
  sent.delete(reply.id)
  if (reply.type === 'error') (command === 'act' ? console.error : leave)(reply.message)
  else if (command === 'hello') send({ type: 'join', name })
  else if (command === 'join') player = reply.player
}

function onGame({ table, game, turn, phase, active, paused, public: view, private: own }) {
  if (paused) answered = null
  if (paused || phase !== 'play' || active !== player) return
  // A view comes again whenever anything changes, such as another player's roll.
  const { hand } = own[player]
  const question = `${table} ${turn} ${hand}`
  if (question === answered) return
  answered = question
  send({ type: 'act', player, turn, action: (game === 'bash' ? bash : liarsDice)(view, hand) })
}

socket.on('open', () =>
  send({ type: 'hello', version: 1, role: 'phone', room: new URL(link).searchParams.get('room') }),
)
socket.on('message', (data) => {
  const message = JSON.parse(data)
  if (message.type === 'ok' || message.type === 'error') onReply(message)
  if (message.type === 'game') onGame(message)
})
socket.on('error', (error) => leave(`Cannot reach Rattlecup: ${error.message}`))
