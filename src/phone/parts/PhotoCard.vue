<script setup lang="ts">
import type { PlayerView } from '#shared/protocol/room'
import Cup from '#ui/cast/Cup.vue'
import type { Mood } from '#ui/cast/moods'
import Confetti from '#ui/props/Confetti.vue'
import Rays from '#ui/props/Rays.vue'

/** A snapshot of a player as the game ended, with a line on how they did. */
defineProps<{ player: PlayerView; mood: Mood; line: string; date: string }>()
</script>

<template>
  <figure class="photo-card cutout on-light">
    <div class="photo" data-layout="ignore">
      <Rays :count="14" />
      <Confetti v-if="mood === 'champion'" :count="22" />
      <Cup :player :mood />
    </div>
    <figcaption>
      <p class="display heading">{{ player.name }}</p>
      <p class="caption">{{ line }}</p>
      <p class="foot">
        <span>{{ date }}</span>
        <span class="display">Rattlecup</span>
      </p>
    </figcaption>
  </figure>
</template>

<style scoped>
.photo-card {
  --size: min(150px, 15vh, 36vw);
  position: relative;
  flex: none;
  width: calc(100% - var(--space-6));
  max-width: 18em;
  margin: var(--gap) 0 var(--gap-large);
  padding: var(--gap);
  border-radius: var(--radius-tag);
  transform: rotate(-2deg);
  animation: land 0.5s var(--pop);
}

.photo {
  position: relative;
  padding: calc(var(--size) * 0.12) 0;
  overflow: hidden;
  border: var(--stroke) solid var(--ink);
  background: radial-gradient(var(--lemon) 8%, var(--cobalt) 50%, var(--cold) 90%);
  font-size: calc(var(--size) * 0.08);
}

.rays {
  color: var(--white);
  opacity: 0.14;
}

.cup {
  position: relative;
  font-size: var(--size);
}

.heading {
  margin-top: var(--gap);
}

.foot {
  display: flex;
  flex-wrap: wrap;
  gap: 0 var(--gap);
  align-items: baseline;
  justify-content: space-between;
  margin-top: var(--gap);
  padding-top: var(--gap-small);
  border-top: var(--gap-hair) dashed var(--paper-edge);
  font-size: var(--text-small);
}

@media (max-height: 640px) {
  .foot {
    display: none;
  }
}

@keyframes land {
  from {
    transform: rotate(8deg) scale(0.6);
    opacity: 0;
  }
}
</style>
