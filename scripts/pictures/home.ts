// A living room: the lobby, and one round of Liar's Dice on the TV and on a guest's phone.
import type { Browser } from '@playwright/test'
import { Guest } from '../../tests/e2e/support/guest'
import type { HubProcess } from '../../tests/e2e/support/hub-process'
import { Client } from '../../tests/support/client'
import { openPhone, openTv, save, saveSideBySide, snap } from './camera'

const OTHERS = ['Jonas', 'Priya', 'Grandpa Lou', 'Sofía', 'Tobi', 'Wen']

/** The others bid round the table until it is the guest's turn. */
async function bidUntilGuest(others: Client): Promise<void> {
  while (others.players.includes(others.game.active)) {
    const { bids } = others.game.public
    const count = Math.max(6, bids.at(-1)?.count ?? 0) + 1
    await others.act(
      { type: 'bid', count, face: [3, 5, 3, 5][bids.length % 4] },
      others.game.active,
    )
  }
}

export async function home(browser: Browser, hub: HubProcess): Promise<void> {
  const host = await Client.host(hub)
  const tv = await openTv(browser, hub)
  const phone = await openPhone(browser, hub, `/?room=${hub.room}`)
  const maya = await new Guest(phone).join('Maya')
  const others = await Client.phone(hub, ...OTHERS)
  await tv.getByText('Wen').waitFor()
  await save(tv, 'lobby')

  // The opener is drawn at random, and the round reads best when the guest comes last.
  do {
    await host.send({ type: 'end' })
    await host.must({ type: 'start', game: 'liars-dice' })
  } while (host.game.active !== others.player)
  await maya.unrolledCup.waitFor()
  const rolling = await snap(phone)
  await maya.roll()
  await others.sync()
  for (const player of others.players) await others.act({ type: 'roll' }, player)
  await bidUntilGuest(others)

  await maya.heading('Your turn').waitFor()
  await save(tv, 'table')
  await maya.cup.hover()
  await phone.mouse.down()
  await phone.locator('[data-face]').first().waitFor()
  const bidding = await snap(phone)
  await phone.mouse.up()

  await maya.challenge()
  await tv.locator('[data-beat=call]').waitFor()
  await save(tv, 'face-off')
  await tv.locator('[data-beat=loss]').waitFor()
  const [, verdict] = await Promise.all([save(tv, 'reveal'), snap(phone)])
  await saveSideBySide(browser, [rolling, bidding, verdict], 'phones')
}
