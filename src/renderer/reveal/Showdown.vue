<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import { REVEAL_BEATS } from '#shared/pace'
import type { GameMessage } from '#shared/protocol/game'
import type { Verdict as Judgement } from '#ui/games/game'
import { votesOpen } from '#ui/jury'
import FeltTable from '#ui/props/FeltTable.vue'
import Wall from '../scenery/Wall.vue'
import Zone from '../table/Zone.vue'
import type { Duel } from './duel'
import { revealGame } from './games/index'
import JuryVotes from './JuryVotes.vue'
import OnTrial from './OnTrial.vue'
import { revealSeats } from './seats'
import Stand from './Stand.vue'
import Verdict from './Verdict.vue'
import WingedStake from './WingedStake.vue'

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
const seats = computed(() => revealSeats(game, { duel, floor: floor.value, held: verdict.held }))
const finding = computed(() => parts.value.finding(duel.reveal, t))
const votes = computed(() => Object.keys(game.jury ?? {}).length)

const decided = computed(() => progress >= REVEAL_BEATS.verdict)
const paid = computed(() => progress >= REVEAL_BEATS.loss)
const payer = computed(() => seats.value.find((it) => it.role !== 'onlooker' && it.change !== 0))
</script>

<template>
  <div class="showdown" :class="{ waiting: progress < REVEAL_BEATS.count }">
    <Wall class="bar"><FeltTable :top="floor.rail" :rx="2400" :ry="760" :light="1440" /></Wall>
    <div class="notes top-bar">
      <p v-if="label" class="display brass">{{ label }}</p>
      <JuryVotes
        v-if="game.jury && votes > 0"
        :votes="game.jury"
        :open="votesOpen(votes, progress)"
        :held="decided ? verdict.held : null"
      />
    </div>
    <ol :aria-label="t('table.seats')">
      <Stand
        v-for="seat in seats.filter(({ readyAt }) => readyAt <= progress)"
        :key="seat.player"
        :game="game.game"
        :seat
        :started-with="duel.startedWith"
        :seen="seat.hand.filter(({ at }) => at <= progress).length"
        :decided="progress >= seat.reactsAt"
        :paid
      />
    </ol>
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
    <WingedStake v-if="paid && payer" :game="game.game" :seat="payer" :floor />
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
