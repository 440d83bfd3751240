import { autoplay } from '../../support/autoplay'
import { test as base, expect } from '../support/fixtures'
import { Guest } from '../support/guest'
import type { Client } from '../../support/client'

export { expect }

/** Reduced motion shortens every throw. */
export const QUICK = { reducedMotion: 'reduce' } as const

interface Duel {
  ada: Guest
  adaId: string
  /** Ben, who has no page. */
  ben: Client
  /** Starts games until Ben opens one, and has him bid or claim the least he can. */
  start(game: string, rules?: object): Promise<void>
}

export const test = base.extend<{ duel: Duel }>({
  duel: async ({ openPhone, seat, host }, use) => {
    const ada = await new Guest(await openPhone(QUICK)).join('Ada')
    const ben = await seat('Ben')
    await use({
      ada,
      ben,
      adaId: idOf(ben, 'Ada'),
      async start(game, rules) {
        await dealWithOpener(host, ben.player, game, rules)
        await ben.sync()
        const opening =
          game === 'bash'
            ? [{ type: 'clear' }, { type: 'roll' }, { type: 'announce', score: 31 }]
            : [{ type: 'roll' }, { type: 'bid', count: 1, face: 2 }]
        for (const action of opening) expect(await ben.act(action)).toMatchObject({ type: 'ok' })
      },
    })
  },
})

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
