// A pub: the TV in the third round of a night of Rounds.
import type { Browser } from '@playwright/test'
import type { HubProcess } from '../../tests/e2e/support/hub-process'
import { quickMove } from '../../tests/support/autoplay'
import { Client } from '../../tests/support/client'
import { seeded } from '../../tests/support/random'
import { openTv, save } from './camera'

const GUESTS = `Maya Jonas Priya Sofía Tobi Wen Amara Lou Niamh Kofi Elif Marco Hana Dev Ingrid
  Omar Rosa Callum Yuki Zoë Femi Greta Ravi Bea Sam Noor Pavel Tess Luca Ida`.split(/\s+/)
const PRIZES = { first: 'A £30 bar tab', second: '', third: '', team: '', side: '' }

export async function pub(browser: Browser, hub: HubProcess): Promise<void> {
  const host = await Client.host(hub)
  // Minutes pass at a stroke here, and a turn timer would run out.
  await host.must({ type: 'configure', venue: true, venueName: 'The Crooked Goose', turnTimer: 0 })
  const phones: Client[] = []
  for (const name of GUESTS) phones.push(await Client.phone(hub, name))
  const random = seeded(1)

  /** Whoever is on turn at this table makes the move that `choose` gives. */
  async function move(table: number, choose: (game, player: string) => object): Promise<void> {
    const phone = phones.find(({ player }) => player === host.games.get(table).active)
    await phone.sync()
    const reply = await phone.act(choose(phone.game, phone.player))
    if (reply.type !== 'ok') throw new Error(`A move was refused: ${reply.code}`)
    await host.sync()
  }

  /** Deals the next round, and plays a few hands at every table, so that the chips differ. */
  async function playRound(): Promise<void> {
    for (const phone of phones) await phone.must({ type: 'check-in', player: phone.player })
    await host.must({ type: 'start-round' })
    for (const table of [...host.games.keys()]) {
      for (let hands = 0; hands < 5; hands++) {
        while (host.games.get(table).phase === 'play')
          await move(table, (game, player) => quickMove(game, player, random))
        await host.must({ type: 'skip', table })
        // Any faster, and the hub would tell the host to slow down.
        await hub.skip(1000)
      }
    }
  }

  await host.must({ type: 'rounds', prizes: PRIZES })
  for (let round = 1; round < 3; round++) {
    await playRound()
    for (const table of [...host.games.keys()]) await host.must({ type: 'end', table })
  }
  await playRound()
  for (const table of [...host.games.keys()]) {
    await move(table, () => ({ type: 'roll' }))
    await move(table, () => ({ type: 'bid', count: 5 + random(3), face: 2 + random(5) }))
  }
  await hub.skip(7 * 60_000)

  const tv = await openTv(browser, hub)
  await tv.locator('[data-floor]').waitFor()
  await save(tv, 'pub')
}
