<script setup lang="ts">
import { computed } from 'vue'
import { diceOf, scoresAbove } from '#shared/games/bash/scores'
import Die from '#ui/Die.vue'
import SamplePlayer from '../../howto/SamplePlayer.vue'
import Ladder from './Ladder.vue'

const MAYA = { look: { colour: 'coral', emblem: 'spade' }, thrown: 53 } as const
const JONAS = { look: { colour: 'sky', emblem: 'star' }, thrown: 41, claimed: 62 } as const
const PRIYA = { look: { colour: 'amber', emblem: 'diamond' } } as const

/** Maya throws and tells the truth, Jonas believes her and bluffs, and Priya catches him. */
const { step } = defineProps<{ step: number }>()

const claimed = computed(() => (step < 3 ? MAYA.thrown : JONAS.claimed))
</script>

<template>
  <div class="lesson">
    <SamplePlayer name="Maya" :look="MAYA.look" :on-turn="step < 3">
      <template v-if="step >= 2" #says>{{ MAYA.thrown }}</template>
      <template v-if="step < 3">
        <Die v-for="face in diceOf(MAYA.thrown)" :key="face" class="pop" :face />
      </template>
    </SamplePlayer>
    <SamplePlayer name="Jonas" :look="JONAS.look" :on-turn="step === 3">
      <template v-if="step >= 3" #says>{{ JONAS.claimed }}</template>
      <template v-if="step >= 3">
        <Die
          v-for="face in diceOf(JONAS.thrown)"
          :key="`${face} ${step === 5}`"
          class="pop"
          :face="step === 5 ? face : '?'"
        />
      </template>
    </SamplePlayer>
    <SamplePlayer name="Priya" :look="PRIYA.look" :on-turn="step === 4" shouts>
      <template v-if="step >= 4" #says>{{ $t('call.liar') }}</template>
    </SamplePlayer>
    <div class="scores">
      <Ladder
        v-if="step > 0"
        class="rise"
        :claimed
        :open="scoresAbove(claimed, false)"
        :thrown="step === 5 ? JONAS.thrown : undefined"
      />
    </div>
  </div>
</template>

<style scoped>
.lesson {
  display: grid;
  grid-template: 380px 64px / repeat(3, auto);
  gap: 34px 40px;
  align-items: start;
}

.scores {
  grid-column: 1 / 4;
  transform: scale(1.25);
}
</style>
