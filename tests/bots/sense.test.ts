import { describe, expect, it } from 'vitest'
import { bashSeat, freshBots, is, liarsDiceSeat, share } from './seats'

describe.each(['regular', 'shark'])('a %s', (level) => {
  const bots = freshBots()
  const often = (question, test) => share(bots, level, question, test)

  it('challenges a bid that cannot hold', async () => {
    const question = liarsDiceSeat({ hand: [2, 2, 3], others: [2], bids: [[3, 5]] })
    expect(await often(question, is('challenge'))).toBeGreaterThan(0.95)
  })

  it('never challenges a bid that its own dice make true', async () => {
    const question = liarsDiceSeat({ hand: [1, 5, 5], others: [3, 3], bids: [[3, 5]] })
    expect(await often(question, is('challenge'))).toBe(0)
  })

  it('does not count its ones in a palifico round', async () => {
    const table = { hand: [1, 1, 1, 1], others: [1, 2], bids: [[3, 5]], rules: { palifico: true } }
    expect(await often(liarsDiceSeat(table), is('challenge'))).toBe(0)
    expect(
      await often(liarsDiceSeat({ ...table, palifico: true }), is('challenge')),
    ).toBeGreaterThan(0.95)
  })

  it('goes to ones under dudo when it holds them', async () => {
    const question = liarsDiceSeat({
      hand: [1, 1, 1, 1],
      others: [3, 3],
      bids: [[7, 6]],
      rules: { ones: 'dudo' },
    })
    expect(await often(question, (action) => action.face === 1)).toBeGreaterThan(0.8)
  })

  it.each(['spot-on', 'calza'])('calls %s when the bid is most likely exact', async (exact) => {
    const table = { hand: [6, 6], others: [1, 1], rules: { ones: 'plain', exact } }
    const likely = liarsDiceSeat({ ...table, bids: [[3, 6]] })
    const hopeless = liarsDiceSeat({ ...table, bids: [[1, 6]] })
    expect(await often(likely, is('exact'))).toBeGreaterThan(0.5)
    expect(await often(hopeless, is('exact'))).toBe(0)
  })

  it('opens sometimes on a face that it lacks, and sometimes on its longest', async () => {
    const question = liarsDiceSeat({ hand: [2, 3, 4, 4, 4], others: [5] })
    const faces = []
    await often(question, (action) => faces.push(action.face))
    expect(faces.filter((face) => face > 4).length).toBeGreaterThan(3)
    expect(faces.filter((face) => face === 4).length).toBeGreaterThan(10)
  })

  it('gives up on a believable 21, and challenges a forced one', async () => {
    const table = { lives: [3, 3], rules: { double21: true } }
    expect(await often(bashSeat({ ...table, scores: [21] }), is('give-up'))).toBeGreaterThan(0.9)
    expect(await often(bashSeat({ ...table, scores: [66, 21] }), is('challenge'))).toBeGreaterThan(
      0.9,
    )
  })

  it('announces just what it threw when less would be a bluff', async () => {
    const question = bashSeat({ scores: [61], hand: [5, 5], rules: { truth: 'exact' } })
    expect(await often(question, (action) => action.score === 55)).toBeGreaterThan(0.9)
  })

  it('does not pass on a cup that was probably a lie', async () => {
    const question = bashSeat({ scores: [44, 55], rules: { pass: true } })
    expect(await often(question, is('challenge'))).toBeGreaterThan(0.95)
  })
})
