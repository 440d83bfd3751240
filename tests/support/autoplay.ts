import { specOf } from '#shared/games/index'
import { seeded } from './random'

export function seatOf(game, player) {
  const hand = game.private[player]?.hand ?? null
  return { player, active: game.active, hand, public: game.public }
}

/** A legal move that ends rounds quickly: it challenges two times in five, and raises by little. */
export function quickMove(game, player, random) {
  const actions = specOf(game.game).legalActions(seatOf(game, player))
  const challenge = actions.find((action) => action.type === 'challenge')
  if (challenge && random(5) < 2) return challenge
  return actions[random(Math.min(actions.length, 3))]
}

/** Plays this phone's turns until the returned function is called. */
export function autoplay(client, seed = 1) {
  const random = seeded(seed)
  let busy = false
  let stopped = false
  const step = async () => {
    if (busy || stopped || client.closed) return
    const game = [...client.games.values()].find(
      (each) => each.phase === 'play' && !each.paused && each.active in each.private,
    )
    if (!game) return
    busy = true
    const { active: player, turn } = game
    const reply = await client.send({
      type: 'act',
      player,
      turn,
      action: quickMove(game, player, random),
    })
    busy = false
    if (reply.type === 'ok' || client.games.get(game.table) !== game) void step()
  }
  const unwatch = client.watch(step)
  void step()
  return () => {
    stopped = true
    unwatch()
  }
}

/** Plays a short tournament among these phones, and resolves to its champion's name. */
export async function playTournament(host, phones): Promise<string> {
  await host.must({ type: 'configure', venue: true, pace: 'instant' })
  if (host.room.tournament) await host.must({ type: 'lobby' })
  await host.until(() => !host.room.tournament)
  const stops = phones.map((phone) => autoplay(phone))
  await host.must({ type: 'tournament', game: 'bash', rules: { lives: 1 }, tableSize: 6 })
  const champion = await host.until(() => host.room.tournament?.champion)
  stops.forEach((stop) => stop())
  return host.room.players.find(({ id }) => id === champion).name
}
