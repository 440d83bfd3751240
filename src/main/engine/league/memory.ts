import type { GroupMemory } from '#shared/protocol/room'
import { runOf } from '../games/runs'
import type { ReadonlyNight } from '../night'
import { historyOf } from './history'
import { untilLeagueChanges } from './lookups'
import { linesOf } from './queries'

/** Fewer catches than this are no rivalry, and fewer nights no streak. */
const [RIVALRY, STREAK] = [3, 2]

const reigning = untilLeagueChanges((night) => {
  const latest = night.entries.all().findLast(({ finished }) => finished)
  return latest ? linesOf(night, latest).filter(({ place }) => place === 1) : []
})

export function groupMemory(night: ReadonlyNight): GroupMemory {
  const here = night.players.all().flatMap(({ id: player }) => {
    const person = night.links.get(player)?.person
    return person ? { player, person, history: historyOf(night, person) } : []
  })
  const rivalries = here.flatMap(({ player, history }) =>
    here
      .filter((rival) => rival.player !== player)
      .map((rival) => ({
        player,
        rival: rival.player,
        times: history.caught.get(rival.person) ?? 0,
      })),
  )
  const streaks = here.map(({ player, history }) => ({
    player,
    nights: runOf(history.won, Boolean),
  }))
  const [rivalry] = rivalries.sort((a, b) => b.times - a.times)
  const [streak] = streaks.sort((a, b) => b.nights - a.nights)

  return {
    champions: reigning(night).map(({ person, name }) => ({
      name,
      player: here.find((guest) => guest.person === person)?.player ?? null,
    })),
    rivalry: rivalry && rivalry.times >= RIVALRY ? rivalry : null,
    streak: streak && streak.nights >= STREAK ? streak : null,
  }
}
