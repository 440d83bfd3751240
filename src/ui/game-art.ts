import { h, type VNode } from 'vue'
import type { GameId } from '#shared/games/index'
import Die from './Die.vue'
import EmblemMark from './EmblemMark.vue'

interface GameArt {
  /** The dice on the game's card. */
  readonly faces: readonly number[]
  /** One of the things that a player starts with, counting from 1. */
  stake(props: { nth: number }): VNode
}

export const GAME_ART: Readonly<Record<GameId, GameArt>> = {
  'liars-dice': { faces: [5, 1, 5], stake: ({ nth }) => h(Die, { face: nth + 1 }) },
  bash: { faces: [2, 1], stake: () => h(EmblemMark, { emblem: 'heart' }) },
}
