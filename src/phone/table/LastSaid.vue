<script setup lang="ts">
import { computed } from 'vue'
import type { GameMessage } from '#shared/protocol/game'
import { phoneGame } from '../games/index'
import { useNames } from '../parts/names'
import { lastSaid } from './sentences'

/** The standing bid or claim. Before the opening, the slot takes its place. */
const { game } = defineProps<{ game: GameMessage }>()

const { nameOf } = useNames()
const said = computed(() => lastSaid(game))
</script>

<template>
  <p v-if="said" :key="JSON.stringify(said)" class="said pop flex-row" data-standing>
    <span class="who">{{ $t('table.says', { name: nameOf(said.player) }) }}</span>
    <component :is="phoneGame(game.game).Said" class="figure" :said />
  </p>
  <p v-else class="said flex-row"><slot /></p>
</template>

<style scoped>
.said {
  flex-wrap: wrap;
  gap: 0 0.5em;
  justify-content: center;
  min-height: 2.5em;
  margin-top: 0.3em;
}

.who {
  flex: 1 1 6em;
  max-width: max-content;
  line-height: 1.1;
  overflow-wrap: anywhere;
  text-align: right;
}

.figure {
  font-size: 2em;
}
</style>
