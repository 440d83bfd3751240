<script setup lang="ts">
import { computed } from 'vue'
import { matches } from '#shared/games/liars-dice/bidding'
import type { Mood } from '#ui/cast/moods'
import Die from '#ui/Die.vue'
import Bid from '#ui/games/liars-dice/Bid.vue'
import { JONAS, MAYA, PRIYA } from '../../howto/actors'
import SamplePlayer from '../../howto/SamplePlayer.vue'

const FACE = 4
const RAISE = 5
const CAST = [
  { actor: MAYA, hand: [4, 4, 2], bid: 3 },
  { actor: JONAS, hand: [1, 3, 6], bid: RAISE },
  { actor: PRIYA, hand: [5, 4, 2], bid: null },
]
/** For each step, in the order of the cast. */
const MOODS: readonly (readonly Mood[])[] = [
  ['turn', 'shake', 'shake'],
  ['bid', 'turn', 'idle'],
  ['gasp', 'bid', 'turn'],
  ['gasp', 'sweat', 'accuse'],
  ['idle', 'sweat', 'turn'],
  ['laugh', 'busted', 'smug'],
]

/** Maya bids, Jonas raises, Priya challenges, the dice are counted, and Jonas pays. */
const { step } = defineProps<{ step: number }>()

const lifted = computed(() => step >= 4)
const found = CAST.flatMap(({ hand }) => hand).filter((die) => matches(die, FACE, true))
</script>

<template>
  <div class="lesson">
    <SamplePlayer
      v-for="({ actor, hand, bid }, nth) in CAST"
      :key="actor.name"
      :actor
      :mood="MOODS[step]?.[nth] ?? 'idle'"
      :on-turn="step === nth + 1"
      :lifted="step === 4"
    >
      <template v-if="step > nth" #says>
        <Bid v-if="bid" :said="{ count: bid, face: FACE }" />
        <template v-else>{{ $t('call.liar') }}</template>
      </template>
      <Die
        v-for="(face, place) in hand"
        :key="`${place} ${lifted}`"
        class="pop"
        :face="lifted || nth === 0 ? face : '?'"
        :wild="lifted && face === 1"
        :dimmed="lifted && !matches(face, FACE, true)"
        :empty="step === 5 && actor === JONAS && place === hand.length - 1"
      />
    </SamplePlayer>
    <p class="count display">
      <template v-if="lifted">
        <Die
          v-for="(face, nth) in found"
          :key="nth"
          class="pop"
          :face
          :wild="face === 1"
          :style="{ animationDelay: `${500 + nth * 300}ms` }"
        />
        <Die empty />
        <span v-if="step === 5" class="cut pop">
          {{ $t('howTo.found', { found: found.length, bid: RAISE }) }}
        </span>
      </template>
    </p>
  </div>
</template>

<style scoped>
.lesson {
  display: grid;
  grid-template-columns: repeat(3, 460px);
  gap: var(--space-2) 0;
}

.count {
  display: flex;
  grid-column: 1 / 4;
  gap: var(--space-3);
  align-items: center;
  justify-content: center;
  height: 72px;
  font-size: var(--tv-4);
}
</style>
