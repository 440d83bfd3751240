import { describe, expect, it } from 'vitest'
import { createProfiles } from '#main/bots/profiles'
import { createBots, openStrategyFiles } from '#main/bots/index'
import { LIMITS } from '#shared/limits'
import { bashSeat, freshBots, is, liarsDiceSeat, share } from './seats'

/** Ada opens on `face` with this hand, and is challenged. */
function showOpening(bots, hand, count, face) {
  const { public: view } = liarsDiceSeat({
    hand: [2, 3, 4],
    others: [hand.length],
    bids: [[count, face]],
  }).seat
  const reveal = { hands: { me: [2, 3, 4], ada: hand }, caller: 'me', call: 'challenge' }
  bots.witness('liars-dice', { ...view, reveal })
}

describe('a shark', () => {
  it('learns whom to trust, and forgets them when told to', async () => {
    const question = liarsDiceSeat({ hand: [2, 3, 4], others: [3], bids: [[2, 6]] })
    const [honest, lying] = [freshBots(), freshBots()]
    for (const face of [2, 5, 6, 3, 4, 6, 5, 2]) {
      showOpening(honest, [face, face, 1], 3, face)
      showOpening(honest, [face, face, face === 2 ? 3 : 2], 2, face)
      showOpening(lying, face > 3 ? [2, 2, 3] : [4, 4, 5], 2, face)
    }
    const challenges = (bots) => share(bots, 'shark', question, is('challenge'))
    expect(await challenges(lying)).toBeGreaterThan(0.9)
    expect(await challenges(honest)).toBeLessThan(await challenges(lying))

    const [forgetful, stranger] = [freshBots(), freshBots()]
    showOpening(forgetful, [2, 2, 3], 2, 6)
    forgetful.forget(['me', 'ada'])
    expect(await challenges(forgetful)).toBe(await challenges(stranger))
  })

  it('reads a face that the others have bid as plentiful', async () => {
    const table = { hand: [2, 3, 4], others: [4, 4, 3] }
    const backed = liarsDiceSeat({
      ...table,
      bids: [
        [3, 6],
        [4, 6],
        [5, 6],
      ],
    })
    const alone = liarsDiceSeat({
      ...table,
      bids: [
        [3, 3],
        [4, 2],
        [5, 6],
      ],
    })
    const challenges = (question) => share(freshBots(), 'shark', question, is('challenge'))
    expect(await challenges(backed)).toBeLessThan((await challenges(alone)) - 0.3)
  })

  it('mixes its openings', async () => {
    const openings = new Set()
    const question = liarsDiceSeat({ hand: [1, 3, 3, 5, 6], others: [5] })
    await share(freshBots(), 'shark', question, ({ count, face }) =>
      openings.add(count * 10 + face),
    )
    expect(openings.size).toBeGreaterThan(3)
  })

  it('opens a solved endgame as the table says', async () => {
    const opening = openStrategyFiles('resources').solved('liars-dice-1v1')['']
    const question = liarsDiceSeat({ hand: [4], others: [1] })
    const bots = freshBots()
    for (const [move, chances] of Object.entries(opening)) {
      const made = ({ count, face }) => count * 10 + face === Number(move)
      expect(Math.abs((await share(bots, 'shark', question, made)) - chances[3])).toBeLessThan(0.13)
    }
  })

  it('leaves solved Bash only for the rival who gave it cause', async () => {
    const bots = freshBots()
    const question = bashSeat({ scores: [53] })
    const solved = openStrategyFiles('resources').solved('bash')['0 53'][0][0]
    const challenges = (asked) => share(bots, 'shark', asked, is('challenge'))
    expect(Math.abs((await challenges(question)) - solved)).toBeLessThan(0.13)

    for (let round = 0; round < 30; round++) {
      const { public: view } = question.seat
      bots.witness('bash', {
        ...view,
        reveal: { hands: { ada: [3, 1] }, claim: view.claim, caller: 'me' },
      })
    }
    expect(await challenges(question)).toBeGreaterThan(0.95)
    const stranger = JSON.parse(JSON.stringify(question).replaceAll('ada', 'zed'))
    expect(Math.abs((await challenges(stranger)) - solved)).toBeLessThan(0.13)
  })

  it('plays the same whatever hand another shark has just held', async () => {
    async function answersAfter(otherHand) {
      let draws = 0
      const bots = createBots({ resources: 'resources', random: () => ++draws * 7919 })
      const other = liarsDiceSeat({ hand: otherHand, others: [3, 3] })
      await bots.choose({
        ...other,
        level: 'shark',
        seat: { ...other.seat, player: 'bo', active: 'bo' },
      })
      const answers = []
      const question = liarsDiceSeat({ hand: [2, 3, 6], others: [3, 3], bids: [[3, 6]] })
      await share(bots, 'shark', question, (action) => answers.push(action))
      return answers
    }
    expect(await answersAfter([6, 6, 6])).toEqual(await answersAfter([2, 3, 4]))
  })

  it("keeps no more than a full night's players in game", () => {
    const profiles = createProfiles(() => ({}))
    const [regular, passerBy] = [profiles.of('regular'), profiles.of('passer-by')]
    for (let guest = 0; guest < LIMITS.night; guest++) {
      profiles.of(`guest ${guest}`)
      profiles.of('regular')
    }
    expect(profiles.of('regular')).toBe(regular)
    expect(profiles.of('passer-by')).not.toBe(passerBy)
  })
})
