// How a classic game ended, told from its log.

import type { Story } from '#shared/protocol/game'
import type { SeatResult } from '../records/results'
import type { GameLog } from '../records/tables'
import { awardsOf } from './awards'

/** Last out first, those who did not stay included. Empty if nobody won. */
function finishingOrder({ exits }: GameLog, winner: string | null): string[][] {
  const beaten = exits.map((group) => group.filter((player) => player !== winner)).reverse()
  return winner ? [[winner], ...beaten] : []
}

function placesOf(log: GameLog, winner: string | null): string[][] {
  return finishingOrder(log, winner)
    .map((group) => group.filter((player) => !log.absences[player]))
    .filter((group) => group.length > 0)
}

export function tellStory(log: GameLog, winner: string | null): Story {
  return { places: placesOf(log, winner), chart: log.chart, awards: awardsOf(log) }
}

export function seatResults(log: GameLog, winner: string | null): SeatResult[] {
  const [order, places] = [finishingOrder(log, winner), placesOf(log, winner)]
  const rank = (groups: string[][], id: string): number => groups.findIndex((it) => it.includes(id))
  return Object.entries(log.chart).map(([player, stakes]) => {
    const absence = log.absences[player]
    if (absence || !winner)
      return { player, outcome: absence ?? 'played', place: null, outlasted: 0 }
    const behind = order.slice(rank(order, player) + 1).flat()
    const unopposed = places.length === 1 && stakes.length === 1
    return {
      player,
      outcome: unopposed ? 'walkover' : 'played',
      place: places.slice(0, rank(places, player)).flat().length + 1,
      outlasted: behind.filter((rival) => log.absences[rival] !== 'absent').length,
    }
  })
}
