import type { RevealBeat } from '#shared/pace'
import type { GameMessage } from '#shared/protocol/game'
import type { RoomMessage } from '#shared/protocol/room'
import { chanceOfLatest } from '../games/index'
import type { Sting } from './score/stings'
import { lossCue } from './table-sounds'

/** What the band should be playing. */
export interface MusicCue {
  readonly piece: 'lobby' | 'pulse' | null
  readonly sting: Sting | null
}

/** The pulse is calm while a bid is at least this likely, and at its tightest from the other. */
const SAFE = 0.9
const HOPELESS = 0.1

/** From 0 to 1. It goes by public odds, so a truth and a bluff sound alike. */
export function tensionOf(game: GameMessage): number {
  return Math.min(1, Math.max(0, (SAFE - chanceOfLatest(game)) / (SAFE - HOPELESS)))
}

function revealCue(game: GameMessage, beat: RevealBeat): MusicCue | null {
  switch (beat) {
    case 'call':
      return { piece: null, sting: 'face-off' }
    case 'count':
      return { piece: 'pulse', sting: null }
    case 'silence':
      return null
    case 'verdict':
      return { piece: null, sting: game.public.reveal?.right ? 'caught' : 'misjudged' }
    case 'loss':
      return { piece: null, sting: lossCue(game) === 'knockout' ? 'out' : null }
  }
}

/** Null is silence, which even a sting may not ring into. A venue has music of its own. */
export function musicCue(
  room: RoomMessage | null,
  game: GameMessage | undefined,
  beat: RevealBeat | null,
): MusicCue | null {
  if (!room || room.venue || game?.paused) return null
  // A party's games are not cheered one by one.
  if (room.event && (!game || game.phase === 'over')) return { piece: 'lobby', sting: null }
  if (!game || game.phase === 'over')
    return { piece: 'lobby', sting: game?.winner ? 'winner' : null }
  return beat ? revealCue(game, beat) : { piece: 'pulse', sting: null }
}
