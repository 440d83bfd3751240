import { fork } from 'node:child_process'
import { once } from 'node:events'
import { setTimeout as sleep } from 'node:timers/promises'
import { specOf } from '#shared/games/index'
import { objectionToPredicting } from '#shared/predictions'
import { quickMove, seatOf } from '../support/autoplay'
import { Client } from '../support/client'
import { seeded } from '../support/random'
import { readyTable, timeBid } from './latency'
import { median, megabytes, progress, quantile, verdict } from './report'
import { launchFloor, launchHub, SKIPPING_CLOCK } from './servers'

const SOCKETS = 501

/** What one guest does in one second: a move takes about five, and a check-in about thirty. */
function oneSecond(phone: Client, random) {
  const { player } = phone
  const { entry, table, standIn } = phone.room.players.find(({ id }) => id === player)
  phone.frames.length = 0
  if (entry === 'called' || standIn)
    return random(30) ? null : phone.send({ type: 'check-in', player })
  const game = phone.games.get(table)
  if (game?.phase !== 'play' || random(5)) return null
  const { turn } = game
  if (game.active === player)
    return phone.send({ type: 'act', player, turn, action: quickMove(game, player, random) })
  const barred = game.votes?.[player] || objectionToPredicting(game, player, [player])
  return barred ? null : phone.send({ type: 'predict', player, turn, says: 'bluff' })
}

/** From the deal of the third round to that of the fourth, by when the hub's code is warm. */
async function playRound(count: number) {
  const hub = await launchHub(undefined, [SKIPPING_CLOCK])
  const host = await Client.host(hub.links)
  const phones: Client[] = []
  while (phones.length < count) phones.push(await Client.phone(hub.links, `Guest ${phones.length}`))
  await host.must({ type: 'rounds' })
  const random = seeded(1)

  async function playUntil(round: number) {
    let commands = 0
    while (host.room.event?.game !== round || host.room.event.stage !== 'play') {
      const sent = phones.map((phone) => oneSecond(phone, random)).filter(Boolean)
      commands += (await Promise.all(sent)).length
      host.frames.length = 0
      await hub.skip(1000)
    }
    return commands
  }
  await playUntil(3)
  const before = await hub.usage(false)
  const commands = await playUntil(4)
  const cpu = (await hub.usage(false)).cpu - before.cpu
  const { rss } = await hub.usage()
  await hub.stop()
  return { cpu, commands, rss }
}

async function compareMemory(label: string, rss: number) {
  const floor = await launchFloor()
  for (let nth = 0; nth < SOCKETS; nth++) await Client.open(`${floor.links.socketUrl}/${nth}`)
  const bare = (await floor.usage()).rss
  await floor.stop()
  verdict(`Resident memory ${label}: hub ${megabytes(rss)}; floor ${megabytes(bare)}`, rss / bare, {
    most: 2,
  })
}

export async function benchRound() {
  const runs = []
  for (const count of [50, 500]) {
    runs.push(await playRound(count))
    progress('A round of 50 and of 500', runs.length, 2)
  }
  const [few, many] = runs
  const told = ({ cpu, commands }) => `${cpu.toFixed(0)} ms for ${commands} commands`
  const label = `Processor time for a round and its draw: 50 guests, ${told(few)}; 500, ${told(many)}`
  verdict(label, many.cpu / few.cpu, { most: 12 })
  await compareMemory('after three rounds of 500', many.rss)
}

const [BLOCKS, BIDS_A_BLOCK, BID_GAP] = [8, 25, 200]

/** Six finalists and a TV are timed. Blocks of bids with the audience silent and predicting take turns. */
export async function benchFinal() {
  const hub = await launchHub()
  const host = await Client.host(hub.links)
  const finalists: Client[] = []
  while (finalists.length < 6)
    finalists.push(await Client.phone(hub.links, `Finalist ${finalists.length}`))
  const audience = fork('tests/bench/audience.ts', [JSON.stringify(hub.links), '494'])
  await once(audience, 'message')

  await host.must({ type: 'configure', pace: 'instant', turnTimer: 0 })
  await host.must({ type: 'rounds' })
  await host.until(() => host.games.size === 100)
  await host.must({ type: 'set-rounds', rounds: 1 })
  for (const { player } of finalists)
    await host.must({ type: 'correct', player, points: 9, reason: 'Seeded' })
  for (let table = 1; table <= 100; table++) {
    await host.must({ type: 'end', table })
    await sleep(30)
  }
  await host.until(() => host.room.event.stage === 'final' && host.games.size === 1)

  const times = { quiet: [], busy: [] }
  let predictions
  for (let block = 1; block <= BLOCKS; block++) {
    audience.send(block % 2 === 0)
    ;[predictions] = await once(audience, 'message')
    for (let bid = 0; bid < BIDS_A_BLOCK; bid++) {
      await readyTable(host, finalists, 1)
      const phone = finalists.find(({ player }) => player === host.game.active)
      const [action] = specOf('liars-dice').legalActions(seatOf(phone.game, phone.player))
      await sleep(BID_GAP)
      const command = { type: 'act', player: phone.player, turn: phone.game.turn, action }
      times[block % 2 ? 'quiet' : 'busy'].push(await timeBid(phone, [host, ...finalists], command))
    }
    progress('The final', block, BLOCKS)
  }
  const { rss } = await hub.usage()
  audience.kill()
  await hub.stop()

  if (predictions < 494) throw new Error(`Only ${predictions} predictions were taken`)
  const summary = (samples) =>
    `median ${median(samples).toFixed(2)} ms, p95 ${quantile(samples, 0.95).toFixed(2)} ms`
  const label = `A bid in the final: 494 predicting, ${summary(times.busy)}; quiet, ${summary(times.quiet)}`
  verdict(label, median(times.busy) / median(times.quiet), { most: 3 })
  await compareMemory('in a final of 500', rss)
}
