import { expect, test, vi } from 'vitest'
import { all, find, stagePhone } from '../support/dom'
import { partyOver } from '../support/views/party'
import { crowned, finished, room, seated, summaryOf } from '../support/views/phone'
import { OVER, sampleRounds } from '../support/views/rounds'

const ADDRESS = 'https://pages.example/rattlecup/'
const eight = seated(8)

const LAST_SCREENS = {
  'a game': [room({}, seated()), finished()],
  'a party': [room({ event: partyOver(eight), summary: summaryOf() }, eight)],
  'a night of Rounds': [room(sampleRounds(eight, OVER, {}), seated(5), { entry: 'out' })],
  'a knockout': [crowned('p2', 128)],
}

test.each(Object.entries(LAST_SCREENS))('the end of %s links to Pocket', async (_, views) => {
  vi.stubEnv('RATTLECUP_POCKET_URL', ADDRESS)
  await stagePhone(views, { record: { record: null } })
  expect(await find('link', 'Play anywhere, on one phone')).toHaveAttribute('href', ADDRESS)
})

test('a build that was given no address has no link', async () => {
  vi.stubEnv('RATTLECUP_POCKET_URL', '')
  await stagePhone(LAST_SCREENS['a game'])
  await find('group', 'Places')
  expect(all('link')).toEqual([])
})
