<script setup lang="ts">
import { computed } from 'vue'
import { matches } from '#shared/games/liars-dice/bidding'
import Die from '#ui/Die.vue'
import SamplePlayer from '../../howto/SamplePlayer.vue'
import Bid from './Bid.vue'

const FACE = 4
const CAST = [
  { name: 'Maya', look: { colour: 'coral', emblem: 'spade' }, hand: [4, 4, 2], bid: 3 },
  { name: 'Jonas', look: { colour: 'sky', emblem: 'star' }, hand: [1, 3, 6], bid: 5 },
  { name: 'Priya', look: { colour: 'amber', emblem: 'diamond' }, hand: [5, 4, 2], bid: null },
] as const
const CAUGHT = 1

/** Maya bids, Jonas raises, Priya challenges, the dice are counted, and Jonas pays. */
const { step } = defineProps<{ step: number }>()

const lifted = computed(() => step >= 4)
const found = CAST.flatMap(({ hand }) => hand).filter((die) => matches(die, FACE, true))
</script>

<template>
  <div class="lesson">
    <SamplePlayer
      v-for="({ name, look, hand, bid }, nth) in CAST"
      :key="name"
      :name
      :look
      :rattling="step === 0 && nth > 0"
      :on-turn="step === nth + 1"
      :shouts="!bid"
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
        :empty="step === 5 && nth === CAUGHT && place === hand.length - 1"
      />
    </SamplePlayer>
    <p class="count display flex-row">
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
        <span v-if="step === 5" class="pop">{{
          $t('game.liars-dice.verdict.short', found.length)
        }}</span>
      </template>
    </p>
  </div>
</template>

<style scoped>
.lesson {
  display: grid;
  grid-template-columns: repeat(3, auto);
  gap: 24px 40px;
}

.count {
  grid-column: 1 / 4;
  gap: 14px;
  justify-content: center;
  height: 84px;
  font-size: 76px;
}
</style>
