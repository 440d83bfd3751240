<script setup lang="ts">
import { computed } from 'vue'
import type { GameMessage } from '#shared/protocol/game'
import { uiGame } from '#ui/games/index'
import FittedText from '../parts/FittedText.vue'
import { revealGame } from '../reveal/games/index'
import { SETTING_UP } from '../reveal/seats'
import Stands from '../reveal/Stands.vue'
import { useTelling } from '../reveal/telling'
import Zone from '../stage/Zone.vue'
import { useSpoken } from '../stores/announcer'
import { RING_TRIAL, ringFloor } from './ring-plan'

/** In the ring that is `lit` the cups lift one by one. In the other they all lift at the verdict, in silence. */
const { game, lit } = defineProps<{ game: GameMessage; lit: boolean }>()

const { progress, duel, verdict, shout, decided, outcome, spoken } = useTelling(() => game)

const floor = computed(() => ringFloor(game.public.seats.length))
const shown = computed(() =>
  lit || decided.value ? Math.max(progress.value, SETTING_UP.to) : SETTING_UP.to,
)

useSpoken(() => (lit ? spoken.value : null))
</script>

<template>
  <div v-if="duel && verdict && shout" class="ring-reveal" :class="{ lit }">
    <Stands :game :duel :floor :held="verdict.held" :progress="shown" />
    <Zone class="words display cut" :box="floor.words" data-clearing>
      <h2 v-if="decided" class="pop" data-verdict>
        <FittedText class="lead" centred>{{
          revealGame(game.game).finding(duel.reveal, $t).join(' ')
        }}</FittedText>
        <FittedText class="brass outcome" centred wraps>{{ outcome }}</FittedText>
      </h2>
      <h2 v-else>
        <FittedText class="lead" centred>{{ shout.lead }}</FittedText>
        <FittedText class="cry pop" centred>{{ shout.words }}</FittedText>
      </h2>
    </Zone>
    <Zone class="said display cut" :box="RING_TRIAL">
      <component
        :is="uiGame(game.game).Said"
        :said="duel.said"
        :flat="revealGame(game.game).saysFlat"
      />
    </Zone>
  </div>
</template>

<style scoped>
.ring-reveal {
  height: 100%;
}

.words {
  align-items: stretch;
}

.lead {
  font-size: var(--tv-2);
}

.cry,
.outcome,
.lit .lead {
  font-size: var(--tv-3);
}

.outcome {
  line-height: 1;
}

.said,
.lit .cry {
  font-size: var(--tv-4);
}
</style>
