<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import { diceOf, SCORES, scoresAbove } from '#shared/games/bash/scores'
import type { Mood } from '#ui/cast/moods'
import Die from '#ui/Die.vue'
import { JONAS, MAYA, PRIYA } from '../../howto/actors'
import SamplePlayer from '../../howto/SamplePlayer.vue'
import { splitAt, type Mark } from './stair'
import Stair from './Stair.vue'

const HONEST = 53
const BLUFF = { rolled: 41, claimed: 62 }
/** For each step: Maya's, Jonas's and Priya's. */
const MOODS: readonly (readonly Mood[])[] = [
  ['turn', 'idle', 'idle'],
  ['turn', 'idle', 'idle'],
  ['bid', 'turn', 'idle'],
  ['idle', 'bid', 'turn'],
  ['gasp', 'sweat', 'accuse'],
  ['laugh', 'busted', 'smug'],
]

/** Maya rolls and tells the truth, Jonas believes her and bluffs, and Priya catches him. */
const { step } = defineProps<{ step: number }>()

const { t } = useI18n()

const moodOf = (nth: number): Mood => MOODS[step]?.[nth] ?? 'idle'
const claimed = computed(() => (step < 3 ? HONEST : BLUFF.claimed))
const bands = computed(() => {
  if (step < 2) return splitAt(SCORES, { open: t('bash.order') })
  const open = scoresAbove(claimed.value, false)
  return splitAt(open, { low: t('bash.tooLow'), open: t('bash.beatIt', open.length) })
})
const marks = computed((): Mark[] => [
  { score: claimed.value, colour: (step < 3 ? MAYA : JONAS).look.colour },
  ...(step === 5 ? [{ score: BLUFF.rolled, colour: 'red' } as const] : []),
])
</script>

<template>
  <div class="lesson">
    <SamplePlayer :actor="MAYA" :mood="moodOf(0)" :on-turn="step < 3">
      <template v-if="step >= 2" #says>{{ HONEST }}</template>
      <template v-if="step < 3" #default>
        <Die v-for="face in diceOf(HONEST)" :key="face" class="pop" :face />
      </template>
    </SamplePlayer>
    <SamplePlayer :actor="JONAS" :mood="moodOf(1)" :on-turn="step === 3" :lifted="step === 5">
      <template v-if="step >= 3" #says>{{ BLUFF.claimed }}</template>
      <template v-if="step >= 3" #default>
        <Die
          v-for="face in diceOf(BLUFF.rolled)"
          :key="`${face} ${step === 5}`"
          class="pop"
          :face="step === 5 ? face : '?'"
        />
      </template>
    </SamplePlayer>
    <SamplePlayer :actor="PRIYA" :mood="moodOf(2)" :on-turn="step === 4">
      <template v-if="step >= 4" #says>{{ t('call.liar') }}</template>
    </SamplePlayer>
    <div class="scores"><Stair v-if="step > 0" class="rise" :bands :marks /></div>
  </div>
</template>

<style scoped>
.lesson {
  --actor: 130px;
  display: grid;
  grid-template: auto 164px / repeat(3, 510px);
}

.scores {
  grid-column: 1 / 4;
}
</style>
