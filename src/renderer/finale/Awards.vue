<script setup lang="ts">
import type { GameId } from '#shared/games/index'
import type { Award } from '#shared/protocol/game'
import Cup from '#ui/Cup.vue'
import ShortName from '#ui/ShortName.vue'
import { tvGame } from '../games/index'
import { useNight } from '../stores/night'

defineProps<{ game: GameId; awards: readonly Award[] }>()

const night = useNight()
</script>

<template>
  <ul class="awards" :aria-label="$t('finale.awards')">
    <li
      v-for="(award, nth) in awards"
      :key="award.kind"
      class="felt pop"
      :style="{ animationDelay: `${400 + nth * 250}ms` }"
    >
      <Cup class="award-cup" :look="night.player(award.player).look" />
      <h3 class="display brass">{{ $t(`play.award.${award.kind}`) }}</h3>
      <p v-if="award.kind === 'most-trustworthy'" class="deed">
        {{ $t('finale.truths', { truths: award.truths, of: award.of }) }}
      </p>
      <p v-else class="deed">
        {{ $t('play.round', award.round) }} ·
        <component :is="tvGame(game).Said" :said="award.said" />
      </p>
      <ShortName data-name :name="night.player(award.player).name" />
    </li>
  </ul>
</template>

<style scoped>
.awards {
  display: grid;
  gap: 12px;
}

li {
  display: grid;
  grid-template: auto auto / auto minmax(0, 1fr) auto;
  gap: 0 16px;
  align-items: center;
  padding: 10px 24px 8px 16px;
  border-radius: 24px;
  background: var(--felt-dark);
  white-space: nowrap;
}

.award-cup {
  grid-row: 1 / 3;
  font-size: 72px;
}

h3 {
  grid-column: 2 / 4;
  font-size: 32px;
}

.deed {
  grid-area: 2 / 3;
}

bdi {
  grid-area: 2 / 2;
  font-size: 34px;
  text-align: left;
}
</style>
