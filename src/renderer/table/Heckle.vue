<script setup lang="ts">
import { computed } from 'vue'
import ReactionIcon from '#ui/props/ReactionIcon.vue'
import { useNight } from '../stores/night'

/** A player's latest reaction. Put it in a box that their cup fills, on the side away from the bid. */
const { player } = defineProps<{ player: string; side: 'left' | 'right' }>()

const night = useNight()

const shown = computed(() => night.reactionOf(player))
</script>

<template>
  <span
    v-if="shown"
    :key="shown.serial"
    class="heckle"
    :class="side"
    :data-reaction="shown.reaction"
    data-layout="ignore"
  >
    <ReactionIcon :reaction="shown.reaction" />
  </span>
</template>

<style scoped>
.heckle {
  position: absolute;
  top: 0;
  display: flex;
  font-size: clamp(var(--tv-4), var(--size, var(--tv-6)) * 0.62, var(--tv-5) * 1.2);
  will-change: transform;
}

.left {
  right: 78%;
}

.right {
  left: 78%;
}

@media (prefers-reduced-motion: no-preference) {
  .heckle {
    animation: heckle 2.8s ease-out forwards;
  }
}

@keyframes heckle {
  from {
    transform: translateY(70%) scale(0.3);
  }

  10% {
    transform: scale(1.15);
  }

  85% {
    opacity: 1;
  }

  to {
    transform: translateY(-45%);
    opacity: 0;
  }
}
</style>
