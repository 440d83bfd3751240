import type { Component } from 'vue'
import type { GameId } from '#shared/games/index'
import bash from './bash/BareDice.vue'
import liarsDice from './liars-dice/BareCup.vue'

const BARE_CUPS: Readonly<Record<GameId, Component>> = { 'liars-dice': liarsDice, bash }

/** A game's dice with no names and no referee, for people who play it aloud. */
export function bareCupOf(game: GameId): Component {
  return BARE_CUPS[game]
}
