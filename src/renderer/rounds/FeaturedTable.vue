<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import type { GameMessage } from '#shared/protocol/game'
import Cup from '#ui/cast/Cup.vue'
import FittedText from '../parts/FittedText.vue'
import { useTelling } from '../reveal/telling'
import { useNight } from '../stores/night'
import { summariseGame } from '../venue/table-summary'
import TableScene from '../venue/TableScene.vue'

const ONLOOKERS = 4

const { game } = defineProps<{ game: GameMessage }>()

const { t } = useI18n()
const night = useNight()
const { shout, verdict, decided, outcome } = useTelling(() => game)

const summary = computed(() => summariseGame(game))
const company = computed(() => {
  const { lead, bid } = summary.value
  const others = game.public.seats
    .map(({ player }) => player)
    .filter((it) => it !== lead && it !== bid?.player)
  return others.slice(0, ONLOOKERS)
})
const headline = computed(() => {
  if (verdict.value && decided.value) return verdict.value.headline
  if (shout.value) return `${shout.value.by}: ${shout.value.words}`
  return t('show.onTurn', { name: night.player(game.active ?? '').name })
})
</script>

<template>
  <div class="featured">
    <h2 class="display">
      <FittedText
        ><span class="brass">{{ t('play.table', game.table) }} ·</span> {{ headline }}</FittedText
      >
    </h2>
    <TableScene class="picture" :summary :game="game.game">
      <span class="company" data-layout="ignore">
        <Cup
          v-for="player in company"
          :key="player"
          :player="night.player(player)"
          :mood="shout ? 'gasp' : 'idle'"
          still
        />
      </span>
    </TableScene>
    <p v-if="decided && outcome" class="outcome display cutout pop">{{ outcome }}</p>
  </div>
</template>

<style scoped>
.featured {
  position: relative;
  display: grid;
  grid-template: auto minmax(0, 1fr) / 100%;
  overflow: hidden;
  border: var(--stroke) solid var(--brass);
  border-radius: var(--radius-card);
  background: var(--ink);
  box-shadow: var(--drop);
}

h2 {
  padding: var(--space-3) var(--gap-large);
  font-size: var(--tv-3);
  white-space: nowrap;
}

.picture {
  --cup: 210px;
  font-size: var(--cup);
}

.picture :deep(.bubble) {
  --size: var(--tv-5);
}

.picture :deep(.state) {
  --size: var(--tv-3);
}

.company {
  display: flex;
  gap: var(--gap);
  font-size: var(--tv-5);
}

.outcome {
  position: absolute;
  inset: auto 260px var(--gap);
  padding: var(--gap-small) var(--gap);
  font-size: var(--tv-2);
  text-align: center;
  overflow-wrap: anywhere;
}
</style>
