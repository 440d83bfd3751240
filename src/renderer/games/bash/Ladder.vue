<script setup lang="ts">
import { SCORES } from '#shared/games/bash/scores'

/** Every score from lowest to highest, with the claim, the throw and those that are `open` marked. */
const { open = [] } = defineProps<{ claimed?: number; thrown?: number; open?: readonly number[] }>()
</script>

<template>
  <ol class="ladder flex-row" :aria-label="$t('bash.ladder')" aria-live="off">
    <li
      v-for="score in SCORES"
      :key="score"
      :class="{ open: open.includes(score), claimed: score === claimed, thrown: score === thrown }"
      :aria-current="score === claimed"
    >
      {{ score }}
    </li>
  </ol>
</template>

<style scoped>
.ladder {
  flex: none;
  gap: 4px;
  justify-content: center;
  height: 64px;
}

li {
  position: relative;
  width: 49px;
  border-radius: 10px;
  background: var(--felt-dark);
  color: var(--quiet);
  font-weight: 800;
  line-height: 48px;
  text-align: center;
}

.open {
  background: var(--ivory);
  color: var(--ink);
}

.claimed {
  background: var(--brass);
  color: var(--ink);
  font-weight: 900;
  line-height: 64px;
}

.thrown:not(.claimed) {
  background: var(--red);
  color: #fff;
}

.thrown::before {
  content: '';
  position: absolute;
  bottom: calc(100% + 2px);
  left: calc(50% - 14px);
  border: 14px solid transparent;
  border-top-color: var(--ivory);
  border-bottom: 0;
  animation: drop 0.35s var(--spring);
}

@keyframes drop {
  from {
    transform: translateY(-60px);
    opacity: 0;
  }
}
</style>
