<script setup lang="ts">
import { computed } from 'vue'
import { seatsOf } from '#shared/games/index'
import type { GameMessage } from '#shared/protocol/game'
import { uiGame } from '#ui/games/index'
import { useWords } from '#ui/i18n/words'
import PlayerTag from '../parts/PlayerTag.vue'
import { saidBy } from './sentences'

/** The table in play order: what each has left, what they said last this round, and their record. */
const { game } = defineProps<{ game: GameMessage }>()
const words = useWords()

const rows = computed(() =>
  seatsOf(game).map((seat) => ({
    ...seat,
    chips: game.public.chips?.[seat.player],
    said: saidBy(game, seat.player),
    record: game.records?.[seat.player],
  })),
)
</script>

<template>
  <ol class="seats">
    <li
      v-for="{ player, stake, chips, said, record } in rows"
      :key="player"
      :class="{ quiet: stake === 0 }"
      :aria-current="player === game.active"
    >
      <PlayerTag :player />
      <component :is="uiGame(game.game).Said" v-if="said" :said flat />
      <span class="caption">
        <span v-if="chips !== undefined">{{
          $t('play.chips', { count: chips }, Math.abs(chips))
        }}</span>
        <span v-else>{{ stake > 0 ? words.stake(game.game, stake) : $t('table.out') }}</span>
        <span v-if="record">{{ $t('table.record', { ...record }) }}</span>
      </span>
    </li>
  </ol>
</template>

<style scoped>
.seats {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--gap-small);
  width: 100%;
}

li,
.caption {
  display: flex;
  flex-wrap: wrap;
  gap: 0 var(--gap);
  align-items: center;
  justify-content: space-between;
}

li {
  padding: var(--space-1) var(--space-2);
  border: 2px solid transparent;
  border-radius: var(--radius-tag);
  background: var(--well);
}

[aria-current='true'] {
  border-color: var(--brass);
}

.tag {
  flex: 1 1 5em;
}

.caption {
  width: 100%;
}
</style>
