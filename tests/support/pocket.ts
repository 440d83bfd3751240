import { createBots } from '#main/bots/index'
import { createLocalHub } from '../../src/pocket/local-hub'
import { readSavedGame, writeSavedGame } from '../../src/pocket/saved-game'
import { fakeClock } from './clock'
import { seeded } from './random'

/** Pocket's hub with no page, opened on a saved game or on nothing. */
export function openLocalHub(text?: string, clock = fakeClock(Date.now())) {
  const random = seeded(1)
  const hub = createLocalHub({
    saved: text ? readSavedGame(text) : {},
    clock,
    random,
    bots: createBots({ resources: 'resources', random }),
    changed: (engine) => (text = writeSavedGame(engine, 0)),
  })
  hub.connect()

  async function must(command) {
    const reply = await hub.send(command)
    if (reply.type === 'error') throw new Error(`${command.type} was refused: ${reply.reason}`)
    return reply
  }
  const game = () => hub.games.value.get(1)

  return {
    hub,
    clock,
    must,
    game,
    saved: () => text,
    names: () => hub.room.value.players.map(({ name }) => name),
    act: (action, player = game().active) =>
      must({ type: 'act', player, turn: game().turn, action }),
  }
}

/** A game among these people, after these moves by whoever is on turn. */
export async function dealInPocket(names: string[], start?: object, moves: object[] = []) {
  const pocket = openLocalHub()
  for (const name of names) await pocket.must({ type: 'join', name })
  if (start) await pocket.must({ type: 'start', ...start })
  for (const move of moves) await pocket.act(move)
  return pocket
}
