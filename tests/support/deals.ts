// Steps of a game that the host's client takes, with a page in a browser or without.
import { autoplay } from './autoplay'
import type { Client } from './client'

export function idOf(client: Client, name: string): string {
  return client.room.players.find((player) => player.name === name).id
}

/** The opener is drawn at random, so this deals again until it is the one wanted. */
export async function dealWithOpener(host: Client, opener: string, game: string, rules?: object) {
  for (;;) {
    await host.must({ type: 'start', game, rules })
    if (host.game.active === opener) return
    await host.must({ type: 'end' })
  }
}

/** Plays one short game to its end, among clients with no page. */
export async function playShortGame(host: Client, ...phones: Client[]) {
  await host.must({ type: 'configure', pace: 'instant' })
  await host.must({ type: 'start', game: 'liars-dice', rules: { dice: 1 } })
  const stops = phones.map((phone) => autoplay(phone))
  await host.until(() => host.game?.phase === 'over')
  for (const stop of stops) stop()
}

/** Has `move` take each turn, given the name of the player on it. Resolves to the winner's name. */
export async function playToWinner(host: Client, move: (name: string) => Promise<void>) {
  const nameOf = (id) => host.room.players.find((player) => player.id === id).name
  await host.until(() => host.game)
  while (host.game.phase !== 'over') {
    const { active, public: view } = host.game
    await move(nameOf(active))
    await host.until(() => {
      const { phase, active: next, public: now } = host.game
      return phase === 'over' || (phase === 'play' && (next !== active || now.round > view.round))
    })
  }
  return nameOf(host.game.winner)
}
