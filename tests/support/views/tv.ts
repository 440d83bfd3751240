import { lobbyScenes } from './tv-lobby'
import { partyScenes } from './tv-party'
import { revealScenes } from './tv-reveal'
import { fullRoom } from './tv-samples'
import { tableScenes } from './tv-table'

/** Every screen of the TV at its fullest: the messages that bring it up, and the button that opens it. */
export function tvScenes(count: number, language: string, names?: string[]) {
  const full = fullRoom(count, language, names)
  return { ...lobbyScenes(full), ...revealScenes(full), ...tableScenes(full), ...partyScenes(full) }
}
