<script setup lang="ts">
import { useTemplateRef, watch } from 'vue'
import Cup from '#ui/cast/Cup.vue'
import type { Character } from '#ui/cast/figure'
import type { Mood } from '#ui/cast/moods'
import Speech from '#ui/props/Speech.vue'

/** The coach says `line`, with a picture of it in the default slot and its own bid in `said`. */
const { line, mood = 'idle' } = defineProps<{ line: string; mood?: Mood; caption?: string }>()

const COACH: Character = { look: { colour: 'cherry', emblem: 'circle' }, level: 'regular' }

// The control that was pressed has usually gone, and a screen reader should hear the new line.
const spoken = useTemplateRef('spoken')
watch([() => line, spoken], () => spoken.value?.focus({ preventScroll: true }), { flush: 'post' })
</script>

<template>
  <div class="teaching">
    <div class="coach-row">
      <Cup :player="COACH" :mood :gaze="[1, 1]" />
      <p v-if="caption" class="standing" data-standing>
        <span class="caption">{{ caption }}</span>
        <span class="figure"><slot name="said" /></span>
      </p>
    </div>
    <Speech class="lesson-speech" tail="up">
      <p ref="spoken" class="display" tabindex="-1" data-coach>{{ line }}</p>
      <slot />
    </Speech>
  </div>
</template>

<style scoped>
.teaching {
  --size: clamp(36px, 15vh - 48px, 84px);
}

.coach-row {
  display: flex;
  align-items: center;
  padding: 0 var(--space-3) var(--space-2);
}

.cup {
  font-size: var(--size);
}

.standing {
  display: grid;
  flex: 1;
  justify-items: center;
  padding-left: calc(var(--size) * 0.3);
}

.figure {
  font-size: calc(var(--size) * 0.5 + var(--space-2));
}

.lesson-speech {
  --tail-at: calc(var(--size) * 0.6 + var(--space-5));
  display: grid;
  gap: var(--gap);
}

.lesson-speech :deep(.speech-tail) {
  transform: rotate(-90deg) scale(0.4, -1);
}

@media (min-height: 740px) {
  [data-coach] {
    font-size: var(--text-heading);
  }
}
</style>
