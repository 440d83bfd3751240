<script setup lang="ts">
import Cup from '#ui/cast/Cup.vue'
import type { Mood } from '#ui/cast/moods'
import NameTag from '#ui/props/NameTag.vue'
import Speech from '#ui/props/Speech.vue'
import type { Actor } from './actors'

/** A player in a lesson. The default slot holds their dice, and `says` their speech. */
defineProps<{ actor: Actor; mood: Mood; onTurn: boolean; lifted?: boolean }>()
</script>

<template>
  <div class="actor">
    <div class="line">
      <Speech v-if="$slots.says" class="words display pop" tail="down"><slot name="says" /></Speech>
    </div>
    <Cup class="figure" :player="actor" :mood :lifted :flip="actor.flip" :gaze="actor.gaze" />
    <div class="place">
      <NameTag :tone="onTurn ? 'brass' : 'ink'">{{ actor.name }}</NameTag>
      <span v-if="$slots.default" class="hand"><slot /></span>
    </div>
  </div>
</template>

<style scoped>
.actor {
  --size: var(--actor, 190px);
  position: relative;
  display: grid;
  justify-items: center;
  font-size: var(--tv-2);
}

.line {
  height: 96px;
}

.words {
  --stroke: 3px;
  padding: var(--space-2) var(--space-5);
  font-size: var(--tv-3);
  white-space: nowrap;
}

.figure {
  font-size: var(--size);
}

.place,
.hand {
  display: flex;
  gap: var(--space-3);
  align-items: center;
  height: 64px;
}

.hand {
  gap: var(--space-1);
  font-size: var(--tv-4);
}
</style>
