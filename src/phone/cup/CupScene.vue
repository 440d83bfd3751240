<script setup lang="ts">
import { useElementSize } from '@vueuse/core'
import { computed, useTemplateRef } from 'vue'
import type { Hand } from '#shared/games/spec'
import type { Look } from '#shared/looks'
import Cup from '#ui/Cup.vue'
import Die from '#ui/Die.vue'
import DiceUnderCup from './DiceUnderCup.vue'

export type Pose = 'ready' | 'blanks' | 'rattling' | 'tumbling' | 'covered' | 'lifted'

/** `shown` is given only while the cup is lifted, so covered dice are nowhere in the document. */
defineProps<{
  pose: Pose
  look: Look
  count: number
  shown: Hand | null
  wildOnes?: boolean
}>()

const CUP_STATES = {
  ready: 'resting',
  blanks: 'lifted',
  rattling: 'rattling',
  tumbling: 'lifted',
  covered: 'slam',
  lifted: 'lifted',
} as const

const { width, height } = useElementSize(useTemplateRef<HTMLElement>('scene'))
const size = computed(() => `${Math.min(width.value * 0.72, height.value * 0.86, 280)}px`)
</script>

<template>
  <span ref="scene" class="scene" :class="pose" :style="{ fontSize: size }" aria-hidden="true">
    <span class="layer flex-row">
      <DiceUnderCup
        v-if="shown || pose === 'tumbling'"
        :count
        :hand="shown"
        :width
        :height
        :wild-ones
      />
      <span v-else-if="pose === 'blanks'" class="queries pop">
        <Die v-for="die in count" :key="die" face="?" />
      </span>
    </span>
    <span
      class="layer flex-row"
      :data-layout="CUP_STATES[pose] === 'lifted' ? 'ignore' : undefined"
    >
      <Cup :look :state="CUP_STATES[pose]" />
    </span>
  </span>
</template>

<style scoped>
.scene {
  position: relative;
  flex: 1;
  align-self: stretch;
  min-height: 0;
}

.layer {
  position: absolute;
  inset: 0;
  justify-content: center;
}

.queries {
  display: flex;
  gap: 0.2em;
  font-size: 0.55em;
}

.ready .cup,
.queries .die {
  animation: beckon 1.8s ease-in-out infinite;
}

@keyframes beckon {
  5%,
  15% {
    transform: rotate(-7deg);
  }
  10%,
  20% {
    transform: rotate(7deg);
  }
  26% {
    transform: none;
  }
}
</style>
