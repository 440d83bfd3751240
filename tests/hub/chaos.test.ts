import { expect, onTestFinished, test } from 'vitest'
import { quickMove } from '../support/autoplay'
import { Client } from '../support/client'
import { startKillableHub } from '../support/crashes'
import { seeded } from '../support/random'

const total = (game) => game.public.seats.reduce((sum, seat) => sum + seat.dice, 0)

/** A phone on bad Wi-Fi. It notes in `faults` anything that the hub has forgotten or done twice. */
function flakyPhone(hub, first: Client, random, world) {
  const { token, player } = first
  const delayed = []
  const hands = new Map()
  let client = first

  function check(game) {
    const { active, phase, turn, public: view } = game
    const round = `${world.games} ${view.round}`
    if (phase !== 'over' && total(game) !== world.stakes - view.round + 1)
      world.faults.push(`${total(game)} left in round ${round}`)
    // A Bash hand lasts for one throw, and Liar's Dice for a round.
    const throwOf = game.game === 'bash' ? `${turn}` : round
    const hand = JSON.stringify(game.private[player].hand)
    if (active && (hands.get(throwOf) ?? hand) !== hand)
      world.faults.push(`a hand changed in round ${round}`)
    if (hand !== 'null') hands.set(throwOf, hand)
    world.turn = Math.max(world.turn, turn)
  }

  async function reconnect() {
    await client.close()
    for (;;) {
      await hub.ready
      const known = world.turn
      const back = await Client.resume(hub.links, token).catch(() => null)
      if (!back) continue
      if (back.players[0] !== player) world.faults.push('a seat was lost')
      if (back.game.turn < known) world.faults.push(`turn ${known} went back to ${back.game.turn}`)
      return back
    }
  }

  async function move(game) {
    const command = {
      type: 'act',
      player,
      turn: game.turn,
      action: quickMove(game, player, random),
    }
    const ordered = game.game === 'bash' || command.action.type !== 'roll'
    const copies = [client.send(command)]
    const luck = random(12)
    if (luck < 2) copies.push(client.send(command))
    if (luck === 2 && ordered) delayed.push(command)
    if (luck === 3) client.socket.terminate()
    if (++world.moves % 45 === 0) {
      world.kills++
      await hub.crash()
    }
    const accepted = (await Promise.all(copies)).filter(({ type }) => type === 'ok').length
    if (ordered && accepted > 1) world.faults.push('a move was played twice')
    if (ordered && accepted) world.turn = Math.max(world.turn, game.turn + 1)

    if (
      delayed[0]?.turn < client.game.turn - 1 &&
      (await client.send(delayed.shift())).type === 'ok'
    ) {
      world.faults.push('a late move was played')
    }
  }

  onTestFinished(() => client.close())
  return async function playToTheEnd(after: number) {
    for (let seen = null; ;) {
      await client.until(() => client.closed || (client.game?.turn > after && client.game !== seen))
      if (client.closed) client = await reconnect()
      const { game } = client
      check(game)
      if (game.phase === 'over') return game
      seen = game
      if (game.active === player) await move(game)
      else if (random(25) === 0) await client.close()
    }
  }
}

test.each([1, 2])(
  'whole games survive drops, doubled and late messages, and kills (seed %i)',
  async (seed) => {
    const hub = await startKillableHub()
    const world = { faults: [], turn: 0, moves: 0, kills: 0, games: 0, stakes: 0 }
    const phones = []
    for (const [index, name] of ['Ann', 'Bob', 'Cy', 'Di'].entries()) {
      phones.push(
        flakyPhone(hub, await Client.phone(hub.links, name), seeded(seed * 10 + index), world),
      )
    }
    const { room, hostKey } = hub.links

    const winners = []
    for (const start of [{ game: 'liars-dice' }, { game: 'bash', rules: { lives: 5 } }]) {
      await hub.ready
      const host = await Client.host(hub.links)
      const before = world.turn
      await host.must({ type: 'configure', pace: 'instant' })
      await host.must({ type: 'start', ...start })
      Object.assign(world, { games: world.games + 1, stakes: total(host.game) })
      await host.close()
      const ends = await Promise.all(phones.map((play) => play(before)))
      expect(new Set(ends.map(({ winner }) => winner)).size).toBe(1)
      winners.push(ends[0].winner)
    }

    await hub.crash()
    const host = await Client.host(hub.links)
    await host.close()
    const credited = host.room.summary.standings.flatMap(({ player, wins }) =>
      Array(wins).fill(player),
    )
    expect(world.faults).toEqual([])
    expect(hub.complaints()).toBe('')
    expect(credited.sort()).toEqual(winners.sort())
    expect(hub.links).toMatchObject({ room, hostKey })
    expect(world.kills).toBeGreaterThan(2)
  },
)
