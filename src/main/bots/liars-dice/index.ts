import type { LiarsDice } from '#shared/games/liars-dice/spec'
import type { GameMind } from '../mind'
import { regular, rookie } from './casual'

export function liarsDiceMind(): GameMind<LiarsDice> {
  return { players: { rookie, regular, shark: regular }, witness() {}, forget() {} }
}
