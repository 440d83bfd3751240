import { expect, test } from 'vitest'
import { playToWinner } from '../support/deals'
import { all, find, findText, press, stagePhone, text, texts } from '../support/dom'
import { startRoom } from '../support/hub'
import { dice, noGame, room } from '../support/views/phone'
import { challenge, openAs, peek, raise, roll, shownDice, UNROLLED_CUP } from './guest'

const REVIEW = 'Your best and worst decision'

async function practise() {
  const stage = await stagePhone([noGame, room()])
  await press('Try a practice round')
  return stage
}

async function rollAndPeek() {
  await roll()
  expect(await find('button', 'Next')).toBeDisabled()
  const hand = await peek()
  await press('Next')
  return hand
}

test('the coach teaches both games, and the hub hears nothing of it', async () => {
  const { commands } = await practise()

  expect(await rollAndPeek()).toEqual([6, 1, 3])
  await findText('Ones are wild')
  await press('Next')
  await findText('About 1 in 3')
  await press('4 twos')
  await press('Bid 4 twos')
  await findText('4 twos? Only a 32% chance')
  await press('4 sixes')
  await press('Bid 4 sixes')
  await challenge()
  await findText('Only 4, so I lose a die')
  await press('Got it!')

  await press('Practise Bash')
  await findText('21 beats all')
  await press('Next')
  await press('Believe it')
  expect(await rollAndPeek()).toEqual([4, 1])
  await press('Bash 6')
  await press('Claim Bash 6')
  await findText('I would challenge it')
  await press('52')
  await press('Claim 52')
  await challenge()
  await press('Got it!')

  expect(all('button', /^Practise/)).toEqual([])
  await press('Done')
  await find('button', 'Try a practice round')
  expect(commands.map(({ type }) => type)).toEqual(['hello'])
})

test('a real game drops the practice round at once, and the next one starts afresh', async () => {
  const stage = await practise()
  await rollAndPeek()
  await stage.show(dice({ hand: null }))
  expect(texts('[data-coach]')).toEqual([])
  await find('button', UNROLLED_CUP)

  await stage.show(noGame)
  await press('Try a practice round')
  await findText('One quick round!')
})

/** Plays a round of one die each on a shared phone. The opener bids, and the other challenges. */
async function playDuel(host) {
  await host.must({ type: 'start', game: 'liars-dice', rules: { dice: 1 } })
  const played = []
  await playToWinner(host, async (name) => {
    await find('heading', `Pass to ${name}`)
    await press(`I’m ${name}`)
    await roll()
    played.push({ name, hand: await peek() })
    await (played.length === 1 ? raise() : challenge())
  })
  return played
}

test('on a shared phone, each sees only their own decisions, after a hand-over', async () => {
  const { hub, host } = await startRoom([])
  await openAs(hub, 'Ada', 'Ben')
  await host.must({ type: 'configure', pace: 'instant' })

  for (const game of ['first', 'second']) {
    const [bidder, challenger] = await playDuel(host)
    await press(REVIEW)
    for (const [{ name, hand }, did] of [
      [bidder, 'You bid'],
      [challenger, 'You challenged'],
    ]) {
      await findText('Who has the phone?')
      expect(shownDice()).toEqual([])
      await press(`I’m ${name}`)
      expect(texts('[data-decision]'), `${name} in the ${game} game`).toHaveLength(1)
      expect(text('[data-decision]')).toContain(did)
      expect(shownDice()).toEqual(hand)
      await press('Hide it and pass it on')
    }
  }
})

test('the decisions are in memory alone, so a reload forgets them', async () => {
  const { hub, host } = await startRoom([])
  await openAs(hub, 'Ada', 'Ben')
  await host.must({ type: 'configure', pace: 'instant' })
  await playDuel(host)
  await find('button', REVIEW)

  const page = document.querySelector('#app')
  location.reload()
  await expect.poll(() => page.isConnected).toBe(false)
  await find('heading', /wins!$/)
  expect(all('button', REVIEW)).toEqual([])
})
