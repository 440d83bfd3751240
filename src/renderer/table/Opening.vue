<script setup lang="ts">
import { computed } from 'vue'
import type { GameMessage } from '#shared/protocol/game'
import { tvGame } from '../games/index'
import Commentary from './Commentary.vue'
import Gloss from './Gloss.vue'
import LastRound from './LastRound.vue'

/** Until the first bid: what to do and any rule that is new, or else how the last round went. */
const { game, shake } = defineProps<{ game: GameMessage; shake: boolean }>()

const opening = computed(() => tvGame(game.game).talk.opening(game.public, shake))
const comment = computed(() => (opening.value.glosses.length > 0 ? null : game.comment))
const alone = computed(() => opening.value.glosses.length + game.lastRound.length === 0)
</script>

<template>
  <Commentary v-if="comment" :comment />
  <p v-else :key="opening.headline" class="opening display cut pop" :class="{ alone }">
    {{ $t(opening.headline) }}
  </p>
  <div v-if="opening.glosses.length > 0" class="board chalkboard rise">
    <Gloss v-for="gloss in opening.glosses" :key="gloss" :text="$t(gloss)" />
  </div>
  <LastRound
    v-else-if="game.lastRound.length > 0"
    class="board chalkboard rise"
    :game
    :most="comment ? 3 : 6"
  />
</template>

<style scoped>
.opening {
  font-size: var(--tv-4);
  line-height: 1;
}

.alone {
  font-size: var(--tv-5);
}

.board {
  display: grid;
  gap: var(--space-2);
  margin-top: var(--space-3);
  padding: var(--space-2) var(--space-3);
  border-width: 6px;
}

.gloss {
  line-height: 1;
}

.gloss:only-child {
  font-size: var(--tv-2);
  line-height: 1.15;
}
</style>
