<script setup lang="ts">
import { computed } from 'vue'
import type { GameMessage } from '#shared/protocol/game'
import Hat from '#ui/cast/Hat.vue'
import { uiGame } from '#ui/games/index'
import Icon from '#ui/Icon.vue'
import { tint } from '#ui/tint'
import { useNight } from '../stores/night'

/** The last round's latest bids or claims, each with a tick or a cross. */
const { game, most } = defineProps<{ game: GameMessage; most: number }>()

const night = useNight()

const remarks = computed(() =>
  game.lastRound.slice(-most).map((it) => ({ ...it, by: night.player(it.said.player) })),
)
</script>

<template>
  <div class="last-round" aria-live="off">
    <p class="quiet">{{ $t('table.lastRound') }}</p>
    <ol>
      <li v-for="({ said, held, by }, nth) in remarks" :key="nth" :style="tint(by.look.colour)">
        <span class="by"><Hat :emblem="by.look.emblem" :level="by.level" /></span>
        <span class="visually-hidden">{{ by.name }}</span>
        <component :is="uiGame(game.game).Said" :said flat />
        <Icon
          :class="held ? 'true' : 'false'"
          :name="held ? 'tick' : 'cross'"
          :label="$t(held ? 'table.true' : 'table.false')"
        />
      </li>
    </ol>
  </div>
</template>

<style scoped>
ol {
  display: flex;
  flex-wrap: wrap;
  gap: var(--space-2) var(--space-4);
  justify-content: center;
}

li {
  --player: var(--ivory);
  --weight: 4.5;
  --icon-size: 24px;
  display: flex;
  gap: var(--space-1);
  align-items: center;
}

.by {
  display: flex;
  padding: var(--space-1);
  border-radius: var(--radius-speech);
  background: var(--player);
  font-size: var(--tv-2);
}

.true {
  color: var(--true);
}

.false {
  color: var(--red-text);
}
</style>
