import type { ReadonlyNight } from '../night'
import { dateOf, entriesOf, personIn, untilLeagueChanges } from './lookups'

/** What every season's public results say of one person. */
export interface History {
  /** For each of their nights, oldest first, whether they won an event of it. */
  readonly won: readonly boolean[]
  /** How often they have caught each other person. */
  readonly caught: ReadonlyMap<string, number>
  readonly caughtOut: number
}

const histories = untilLeagueChanges(() => new Map<string, History>())

export function historyOf(night: ReadonlyNight, person: string): History {
  const known = histories(night)
  const history = known.get(person) ?? readHistory(night, person)
  known.set(person, history)
  return history
}

function readHistory(night: ReadonlyNight, person: string): History {
  const won = new Map<string, boolean>()
  const caught = new Map<string, number>()
  let caughtOut = 0
  const appearances = night.find.appearancesByPerson(person)

  for (const appearance of appearances.sort((a, b) => dateOf(night, a) - dateOf(night, b))) {
    const { player: own } = appearance
    for (const entry of entriesOf(night, appearance)) {
      const first = entry.lines.some(({ player, place }) => place === 1 && player === own)
      won.set(entry.night, first || Boolean(won.get(entry.night)))
      for (const { player, liar, times } of entry.catches ?? []) {
        const rival = player === own ? personIn(night, entry, liar) : undefined
        if (rival) caught.set(rival, (caught.get(rival) ?? 0) + times)
        if (liar === own) caughtOut += times
      }
    }
  }
  return { won: [...won.values()], caught, caughtOut }
}
