<script setup lang="ts">
import { computed } from 'vue'
import { seatsOf } from '#shared/games/index'
import type { GameMessage } from '#shared/protocol/game'
import { uiGame } from '#ui/games/index'
import { useWords } from '#ui/i18n/words'
import { phoneGame } from '../games/index'
import PlayerTag from '../parts/PlayerTag.vue'

/** The table in play order: who has how much left, and what each said last this round. */
const { game } = defineProps<{ game: GameMessage }>()
const words = useWords()

const rows = computed(() => {
  const latest = new Map(
    uiGame(game.game)
      .history(game.public)
      .map((said) => [said.player, said]),
  )
  return seatsOf(game).map((seat) => ({ ...seat, said: latest.get(seat.player) }))
})
</script>

<template>
  <ol class="seats">
    <li
      v-for="{ player, stake, said } in rows"
      :key="player"
      :class="{ quiet: stake === 0 }"
      :aria-current="player === game.active"
      class="flex-row"
    >
      <PlayerTag :player />
      <component :is="phoneGame(game.game).Said" v-if="said" :said />
      <span class="left small quiet">
        {{ stake > 0 ? words.stake(game.game, stake) : $t('table.out') }}
      </span>
    </li>
  </ol>
</template>

<style scoped>
.seats {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 3px;
  width: 100%;
}

li {
  gap: 0.5em;
  padding: 0.2em 0.4em;
  border: 2px solid transparent;
  border-radius: 0.6em;
  background: var(--felt-dark);
}

[aria-current='true'] {
  border-color: var(--brass);
}

.tag {
  margin-right: auto;
}

.left {
  flex: none;
}

@media (max-width: 300px) {
  li {
    flex-wrap: wrap;
    row-gap: 0;
  }
}
</style>
