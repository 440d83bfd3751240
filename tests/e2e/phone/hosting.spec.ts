import { dealWithOpener } from '../../support/deals'
import { expect, test } from './duel'

test('seating by tapping in mid-game gives the cup back, without waiting for an absent guest', async ({
  duel,
  host,
  seat,
}) => {
  const { ada, adaId, ben } = duel
  const absent = await seat('Cyd')
  await dealWithOpener(host, adaId, 'liars-dice')
  await ada.roll()
  const dice = await ada.peek()
  await absent.close()
  await ada.button('Menu').tap()

  await host.must({ type: 'seating', on: true })
  await expect(ada.page.getByText('The game waits')).toBeVisible()
  await ada.button('Ada is next').tap()
  await ben.must({ type: 'tap', player: ben.player })
  expect(await ada.peek()).toEqual(dice)
})
