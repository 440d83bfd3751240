<script setup lang="ts">
import Cup from '#ui/cast/Cup.vue'
import type { Character } from '#ui/cast/figure'
import type { Mood } from '#ui/cast/moods'
import Speech from '#ui/props/Speech.vue'

/** A cup, with `caption` over the slot in its bubble. A `tall` one stands below it, given the room. */
const { mood = 'bid' } = defineProps<{
  speaker: Character
  caption: string
  mood?: Mood
  tall?: boolean
}>()
</script>

<template>
  <div class="says" :class="{ tall }">
    <Speech tail="right" class="bubble pop">
      <span class="caption">{{ caption }}</span>
      {{ ' ' }}
      <span class="figure display"><slot /></span>
    </Speech>
    <Cup :player="speaker" :mood :gaze="[-1, 0]" flip />
  </div>
</template>

<style scoped>
.says {
  --widest: 13vw;
  display: flex;
  gap: var(--space-6);
  align-items: center;
  padding-right: var(--space-2);
}

.bubble {
  --air: clamp(var(--gap-hair), 4vh - 20px, var(--space-3));
  flex: 1;
  min-width: 0;
  padding: var(--air) var(--space-3);
  overflow-wrap: anywhere;
}

.caption {
  display: block;
  line-height: 1.1;
}

.figure {
  --size: clamp(24px, min(9vh - 20px, var(--widest)), 60px);
  display: flex;
  justify-content: center;
  font-size: var(--size);
}

.cup {
  --size: clamp(40px, min(15vh - 36px, 22vw), 110px);
  font-size: var(--size);
}

@media (min-height: 640px) {
  .tall {
    flex-direction: column;
    gap: var(--space-3);
    padding: 0 var(--space-4);
  }

  .tall .bubble {
    --widest: 13vw;
    flex: none;
    width: 100%;
  }

  .tall :deep(.speech-tail) {
    top: calc(100% + var(--stroke));
    left: 34%;
    transform: rotate(90deg) scaleY(-1);
  }

  .tall .cup {
    --size: min(50vh - 250px, 150px);
  }
}

@media (max-width: 300px) {
  .cup,
  .bubble :deep(.speech-tail) {
    display: none;
  }
}
</style>
