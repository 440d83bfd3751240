<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import { REVEAL_BEATS } from '#shared/pace'
import type { GameMessage } from '#shared/protocol/game'
import type { Verdict as Judgement } from '#ui/games/game'
import { votesOpen } from '#ui/jury'
import FeltTable from '#ui/props/FeltTable.vue'
import Wall from '../scenery/Wall.vue'
import Zone from '../stage/Zone.vue'
import type { Duel } from './duel'
import { revealGame } from './games/index'
import JuryVotes from './JuryVotes.vue'
import OnTrial from './OnTrial.vue'
import Stands from './Stands.vue'
import Verdict from './Verdict.vue'

/** In pixels: the verdict is set smaller in less room than this. */
const ROOMY_WORDS = 350

/** The reveal after its face-off. Each part is given only what its beat may show. */
const { game, duel, verdict, progress } = defineProps<{
  game: GameMessage
  duel: Duel
  verdict: Judgement
  progress: number
  label?: string
}>()

const { t } = useI18n()

const parts = computed(() => revealGame(game.game))
const floor = computed(() => parts.value.floor(game.public.seats.length - 2))
const finding = computed(() => parts.value.finding(duel.reveal, t))
const votes = computed(() => Object.keys(game.predictions ?? {}).length)

const decided = computed(() => progress >= REVEAL_BEATS.verdict)
</script>

<template>
  <div class="showdown" :class="{ waiting: progress < REVEAL_BEATS.count }">
    <Wall class="bar"><FeltTable :top="floor.rail" :rx="2400" :ry="760" :light="1440" /></Wall>
    <div class="notes top-bar">
      <p v-if="label" class="display brass">{{ label }}</p>
      <JuryVotes
        v-if="game.predictions && votes > 0"
        :votes="game.predictions"
        :jury="votes === Object.keys(game.jury ?? {}).length"
        :open="votesOpen(votes, progress)"
        :held="decided ? verdict.held : null"
      />
    </div>
    <Stands :game :duel :floor :held="verdict.held" :progress />
    <Zone class="words" :box="floor.words" data-clearing>
      <Verdict
        v-if="decided"
        :finding
        :outcome="verdict.outcome"
        :tight="floor.words.height < ROOMY_WORDS"
      />
      <OnTrial v-else :game="game.game" :said="duel.said" />
    </Zone>
    <component
      :is="parts.Measure"
      :view="game.public"
      :reveal="duel.reveal"
      :floor
      :progress
      :length="game.clock?.total ?? 0"
    />
  </div>
</template>

<style scoped>
.showdown {
  position: absolute;
  inset: 0;
}

.waiting {
  visibility: hidden;
}

.bar {
  --lamp: 72% 24%;
}

.notes {
  position: absolute;
  top: var(--space-7);
  left: var(--space-8);
  z-index: 1;
  display: flex;
  gap: var(--space-6);
  align-items: center;
  font-size: var(--tv-2);
  white-space: nowrap;
  will-change: transform;
}

.words {
  align-items: stretch;
  text-align: left;
}
</style>
