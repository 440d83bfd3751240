// A final's audience, in a process of its own so that its parsing delays no timed client.
import { Client } from '../support/client'

/** Each phone predicts this often, which is once for every bid at a quick human pace. */
const EVERY = 2000

const [links, count] = [JSON.parse(process.argv[2]), Number(process.argv[3])]
const phones: Client[] = []
while (phones.length < count) phones.push(await Client.phone(links, `Watcher ${phones.length}`))
let [predicting, accepted] = [false, 0]

phones.forEach((phone, nth) => {
  async function predict() {
    phone.frames.length = 0
    if (!predicting) return
    const says = nth % 2 ? 'true' : 'bluff'
    const reply = await phone.send({
      type: 'predict',
      player: phone.player,
      turn: phone.game.turn,
      says,
    })
    accepted += Number(reply.type === 'ok')
  }
  setTimeout(() => setInterval(predict, EVERY), (EVERY * nth) / count)
})

process.on('message', (on: boolean) => {
  predicting = on
  process.send(accepted)
})
process.on('disconnect', () => process.exit())
process.send('ready')
