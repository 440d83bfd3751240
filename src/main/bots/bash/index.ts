import type { Bash } from '#shared/games/bash/spec'
import type { GameMind } from '../mind'
import { regular, rookie } from './casual'

export function bashMind(): GameMind<Bash> {
  return { players: { rookie, regular, shark: regular }, witness() {}, forget() {} }
}
