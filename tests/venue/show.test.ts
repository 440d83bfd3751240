import { describe, expect, it } from 'vitest'
import { delayAt } from '../../src/desk/tournament/delay'
import { bracketOf } from '../../src/renderer/venue/bracket'
import { lettersOf, paginate, slideAt } from '../../src/renderer/venue/slideshow'
import { nextCutaway } from '../../src/renderer/venue/cutaway'
import { sampleGame, samplePlayers } from '../support/views/samples'

const upTo = (count: number) => Array.from({ length: count }, (_, i) => i)

describe('the slideshow', () => {
  const shown = (playlist, steps) =>
    upTo(steps).map((step) => Object.values(slideAt(playlist, step)).join(' '))

  it('goes round the topics, and leaves out those with nothing to show', () => {
    const playlist = Object.entries({ seating: 0, tables: 2, bracket: 1, standings: 0 })
    expect(shown(playlist, 4)).toEqual(['tables 0', 'tables 1', 'bracket 0', 'tables 0'])
  })

  it('reaches every page of the largest night, without starving the short topics', () => {
    const slides = shown(Object.entries({ tables: 10, bracket: 28, standings: 28 }), 28 * 6)
    expect(new Set(slides).size).toBe(10 + 28 + 28)
    expect(slides.slice(0, 7)).toEqual([
      ...['tables 0', 'tables 1', 'tables 2', 'bracket 0', 'standings 0', 'standings 1'],
      'tables 3',
    ])
  })

  it('shows nothing when there is nothing', () => {
    expect(slideAt([['tables', 0]], 3)).toBeNull()
  })

  it('fills pages evenly and loses nobody', () => {
    expect(paginate(upTo(26), 25).map((page) => page.length)).toEqual([13, 13])
    for (const count of upTo(501)) {
      const pages = paginate(upTo(count), 18)
      expect(pages.flat()).toEqual(upTo(count))
      expect(pages.every((page) => page.length > 0 && page.length <= 18)).toBe(true)
    }
  })
})

describe('a big moment', () => {
  const players = samplePlayers(3)
  const reveal = (dice: number[], changes = {}, losers = ['p1']) =>
    sampleGame('liars-dice', players, {
      ...{ phase: 'reveal', clock: { total: 8000, left: 8000 }, ...changes },
      public: { seats: dice.map((n, i) => ({ player: `p${i + 1}`, dice: n })), reveal: { losers } },
    })

  const occasionOf = (game, playing) => nextCutaway(null, game, playing, 0)?.occasion ?? null

  it('is a reveal that can end the game, whoever turns out to have lost', () => {
    expect(occasionOf(reveal([1, 4, 0], {}, ['p1']), 9)).toBe('match-point')
    expect(occasionOf(reveal([1, 4, 0], {}, ['p2']), 9)).toBe('match-point')
    expect(occasionOf(reveal([1, 4, 1]), 9)).toBeNull()
    expect(occasionOf(reveal([2, 4, 0]), 9)).toBeNull()
  })

  it('is any reveal at the last table still playing', () => {
    expect(occasionOf(reveal([5, 5, 5]), 1)).toBe('last-table')
  })

  it('is missed once the cups are lifting, and at instant pace', () => {
    expect(occasionOf(reveal([1, 1, 0], { clock: { total: 8000, left: 4000 } }), 9)).toBeNull()
    expect(occasionOf(reveal([1, 1, 0], { clock: { total: 0, left: 0 } }), 9)).toBeNull()
  })

  it('is seen out, stays for the winner, and then leaves the room a rest', () => {
    const elsewhere = reveal([1, 1, 0], { table: 2 })
    const cutaway = nextCutaway(null, reveal([1, 1, 0]), 9, 0)
    expect(nextCutaway(cutaway, elsewhere, 9, 1000)).toBe(cutaway)
    expect(nextCutaway(cutaway, reveal([1, 1, 0], { phase: 'play' }), 9, 8000).endsAt).toBe(8000)

    const won = nextCutaway(cutaway, reveal([1, 0, 0], { phase: 'over', winner: 'p1' }), 9, 8000)
    expect(won.endsAt).toBe(13_000)
    expect(nextCutaway(won, elsewhere, 9, 27_000)).toBe(won)
    expect(nextCutaway(won, elsewhere, 9, 28_000)).toMatchObject({ table: 2, endsAt: null })
  })
})

describe('a page of the draw', () => {
  const page = (...names: string[]) => lettersOf(names.map((name) => ({ name })))

  it('is indexed by its first and last initials', () => {
    expect(page('hana', 'Kofi', 'Noor')).toBe('H–N')
    expect(page('Ada', 'Amy')).toBe('A')
    expect(page('🎲 Al', '欧阳')).toBe('🎲–欧')
  })
})

describe('the bracket', () => {
  const heat = (tables, seats) => upTo(tables).map((n) => ({ table: n + 1, players: upTo(seats) }))
  const outline = (heats, tableSize) =>
    bracketOf({ heats, heat: heats.length, tableSize, byes: [] }).map(
      (column) => `${column.final ? 'final' : column.heat}: ${column.tables}`,
    )

  it('shows the heats to come before they are drawn', () => {
    expect(outline([heat(25, 8)], 8)).toEqual(['1: 25', '2: 4', 'final: 1'])
  })

  const afterHeat = (winners, byes) => {
    const matches = winners.map((winner, n) => ({
      table: n + 1,
      players: [],
      stage: 'done',
      winner,
    }))
    return bracketOf({ heats: [matches], heat: 1, tableSize: 3, byes })
  }

  it('names a player who was reinstated in the break, and plans a seat for them', () => {
    const [, next, final] = afterHeat(['a', 'b', 'c'], ['z'])
    expect(next).toMatchObject({ players: 4, tables: 2, final: false })
    expect(next.pages.flat()).toContainEqual({ through: 'z' })
    expect(final.pages.flat()).not.toContainEqual({ through: 'z' })
  })

  it('plans no seat for a winner who was removed', () => {
    const [, next] = afterHeat(['a', 'b', 'c', null], [])
    expect(next).toMatchObject({ players: 3, final: true })
  })

  it('follows the current heat through a long night, and always ends at the final', () => {
    const heats = [heat(250, 2), heat(125, 2), heat(62, 2), heat(31, 2)]
    expect(outline(heats.slice(0, 1), 2)).toEqual(['1: 250', '2: 125', '3: 62', 'final: 1'])
    expect(outline(heats, 2)).toEqual(['3: 62', '4: 31', '5: 15', 'final: 1'])
  })
})

describe('a table’s delay', () => {
  const [ada, ben] = samplePlayers(2, ['Ada', 'Ben'])
  const game = (changes = {}) => sampleGame('bash', [ada, ben], changes)

  it('is whoever has not checked in, until the game starts', () => {
    const called = { ...ben, entry: 'called' }
    expect(delayAt([ada, called], undefined, 0)).toEqual({ why: 'absent', players: [called] })
    expect(delayAt([ada, called], game(), 0)).toBeNull()
  })

  it('is the player on turn, at once if offline and after 20 seconds if not', () => {
    expect(delayAt([{ ...ada, online: false }, ben], game(), 0)?.why).toBe('offline')
    expect(delayAt([ada, ben], game(), 19_000)).toBeNull()
    expect(delayAt([ada, ben], game(), 20_000)).toEqual({ why: 'slow', players: [ada] })
    const timed = game({ clock: { total: 30_000, left: 15_000 } })
    expect(delayAt([ada, ben], timed, 5000)?.why).toBe('slow')
  })

  it('is nobody while the game is paused or a stand-in is playing', () => {
    expect(delayAt([ada, ben], game({ paused: true }), 60_000)).toBeNull()
    expect(delayAt([ada, ben], game({ standIns: ['p1'] }), 60_000)).toBeNull()
  })
})
