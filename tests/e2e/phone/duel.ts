import { dealWithOpener, idOf } from '../../support/deals'
import { test as base, expect } from '../support/fixtures'
import { Guest } from '../support/guest'
import type { Client } from '../../support/client'

export { expect }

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
    const ada = await new Guest(await openPhone()).join('Ada')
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
