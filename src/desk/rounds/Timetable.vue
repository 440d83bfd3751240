<script setup lang="ts">
import { computed } from 'vue'
import type { GameId } from '#shared/games/index'
import { gameIn, type Slot } from '#shared/rounds/timetable'
import { useWords } from '#ui/i18n/words'
import Card from '#ui/kit/Card.vue'
import { useRoundsWords } from '#ui/rounds/words'
import { useTimeWords } from '#ui/venue/words'

export type Step = Pick<Slot, 'kind' | 'round'> & {
  readonly at?: number | null
  readonly minutes?: number
  readonly state?: 'done' | 'now'
}

/** The rounds, the break and the final, each with its time. The gaps between go without saying. */
const { slots } = defineProps<{ slots: readonly Step[]; game: GameId | null }>()

const words = useWords()
const time = useTimeWords()
const roundsWords = useRoundsWords()
const steps = computed(() => slots.filter(({ kind }) => kind !== 'gap'))
</script>

<template>
  <ol class="timetable">
    <Card
      v-for="step in steps"
      :key="`${step.kind} ${step.round}`"
      as="li"
      inset
      :class="[step.state, step.kind, { 'on-dark': step.state === 'now' }]"
      :aria-current="step.state === 'now' && 'step'"
    >
      <p>{{ roundsWords.slot(step) }}</p>
      <p v-if="step.kind !== 'break'" class="caption">{{ words.game(gameIn(step, game)) }}</p>
      <p v-if="step.state === 'done'" class="caption">{{ $t('night.finished') }}</p>
      <p v-else-if="step.at" class="caption">
        {{ time.clock(step.at) }} · {{ $t('play.minutes', step.minutes ?? 0) }}
      </p>
    </Card>
  </ol>
</template>

<style scoped>
ol {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(7.5em, 1fr));
  gap: var(--gap);
}

ol > li.inset {
  display: grid;
  align-content: center;
  padding: var(--gap-small);
  text-align: center;
}

li.done {
  color: var(--text-quiet);
}

li.break:not(.now) {
  outline: var(--stroke) dashed var(--card-edge);
  background: none;
}
</style>
