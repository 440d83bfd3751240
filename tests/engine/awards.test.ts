import { expect, test } from 'vitest'
import { awardsOf, withFeat } from '#main/engine/table/awards'
import { openLog } from '#main/engine/table/log'

const feat = (player: string, merit = 0) => ({
  ...{ player, merit, round: 1 },
  said: { player, count: 3, face: 4 },
})
/** Each list is of players, the most deserving first. */
const logOf = ({ bluff = [], call = [], honest = [], absences = {} }) => ({
  ...openLog([], null),
  bluff: bluff.map((player) => feat(player)),
  call: call.map((player) => feat(player)),
  honesty: Object.fromEntries(honest.map((player, nth) => [player, { truths: 9 - nth, of: 9 }])),
  absences,
})
const winners = (log) => awardsOf(log).map(({ player }) => player)

test('a player who is best at everything shares the awards with the next best', () => {
  const ranked = ['ada', 'bo', 'cy']
  expect(winners(logOf({ bluff: ranked, call: ranked, honest: ranked }))).toEqual(ranked)
})

test('a player gives up an award to keep the one that nobody else has earned', () => {
  expect(winners(logOf({ bluff: ['ada', 'bo'], call: ['ada'] }))).toEqual(['bo', 'ada'])
})

test('nobody is passed over when the best are different people', () => {
  expect(winners(logOf({ bluff: ['ada', 'cy'], call: ['bo', 'cy'] }))).toEqual(['ada', 'bo'])
})

test('one player has them all if nobody else has earned any', () => {
  const log = logOf({ bluff: ['ada'], call: ['ada'], honest: ['ada'] })
  log.honesty.bo = { truths: 1, of: 2 }
  expect(winners(log)).toEqual(['ada', 'ada', 'ada'])
})

test('the award of a player who left goes to the next best', () => {
  expect(winners(logOf({ bluff: ['ada', 'bo'], absences: { ada: 'left' } }))).toEqual(['bo'])
})

test('only each player’s best feat is kept', () => {
  const feats = [feat('ada', 1), feat('bo', 2), feat('ada', 3), feat('bo', 0)]
  expect(feats.reduce(withFeat, [])).toEqual([feat('ada', 3), feat('bo', 2)])
})
