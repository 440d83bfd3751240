import { LIMITS } from '#shared/limits'
import { sampleGame, samplePlayers } from './samples'
import { bashTable, bidsEndingWith, heldAt, star } from './tv-samples'

export function tableScenes({ count, names, players, offline, room, join, bidding }) {
  const late = samplePlayers(count + 3, names)
    .slice(count)
    .map((each) => ({ ...each, table: 1 }))
  const someOut = players.map(({ id }, i) => ({ player: id, dice: i === 5 ? 1 : (i + 2) % 6 }))
  const lastRound = bidsEndingWith(players, count * 5 - 1).map((said, i) => ({
    said,
    held: i % 2 === 1,
  }))
  const records = Object.fromEntries(players.map(({ id }) => [id, { truths: 24, bluffs: 18 }]))
  const requests = [41, 72].map((request) => ({ player: star(players), request, own: false }))
  const nextRound = (view) =>
    bidding({ lastRound, records }, { round: 2, bids: [], rolled: ['p1'], seats: someOut, ...view })
  const afterStar = players[(players.findIndex(({ id }) => id === star(players)) + 1) % count].id
  const claims = bidsEndingWith(players, 1).map(({ player }) => ({ player, score: 22 }))
  const seats = players.map(({ id }, i) => ({ player: id, dice: 6 - (i % 6), lives: 6 - (i % 6) }))
  const doubles = { seats, claims, claim: claims.at(-1), round: 2 }
  const comment = { occasion: 'final-two', line: 1, player: 'p1', rival: 'p2' }
  const announcement = 'Letzte Runde an der Bar! '.repeat(6).slice(0, LIMITS.announcementLength)

  return {
    bidding: {
      show: [room({ join }, [...players, ...late]), bidding({ records, active: afterStar })],
      sees: '[data-standing]',
    },
    offline: { show: [room({}, offline), bidding({ standIns: ['p1'] })], sees: '.choices' },
    paused: { show: [room(), bidding({ paused: true })], sees: '[data-clearing] .primary' },
    'first round': {
      show: [bidding({ standIns: [star(players)] }, { bids: [], rolled: [] })],
      sees: '.gloss',
    },
    recap: { show: [nextRound({})], sees: '.last-round' },
    commentary: { show: [{ ...nextRound({}), comment }], sees: '.commentary' },
    'bash commentary': {
      show: [
        sampleGame('bash', players, {
          comment,
          lastRound: claims.map((said) => ({ said, held: true })),
        }),
      ],
      sees: '.commentary',
    },
    palifico: { show: [nextRound({ palifico: true })], sees: '.gloss' },
    'bash opening': {
      show: [sampleGame('bash', players, { active: star(players), records })],
      sees: '.stair',
    },
    'bash claim': {
      show: [
        bashTable(players, {
          active: afterStar,
          clock: heldAt(1 - 6e-5),
          records,
          public: doubles,
        }),
      ],
      sees: '[data-standing]',
    },
    announcement: {
      show: [room({ announcement, announcementId: 'a1' }), nextRound({})],
      sees: '.announcement',
    },
    removal: {
      show: [room({}, offline), bidding()],
      press: '.choices button:last-child',
      sees: '[role=alertdialog]',
    },
    reclaim: { show: [room({ requests }), bidding()], sees: '.banner .primary' },
  }
}
