<script setup lang="ts">
/** What a player has won or owes in a scored game: a chip, an empty ring or a red tab. */
defineProps<{ count: number }>()
</script>

<template>
  <span
    class="chips"
    :class="{ 'chips-won': count > 0, 'chips-owed': count < 0 }"
    role="img"
    :aria-label="$t('play.chips', { count }, Math.abs(count))"
    data-chips
  >
    {{ count > 0 ? '+' : count < 0 ? '−' : '' }}{{ Math.abs(count) }}
  </span>
</template>

<style>
.chips {
  display: inline-block;
  flex: none;
  min-width: 1.9em;
  padding: 0 var(--gap-hair);
  border: 0.11em dashed var(--quiet);
  border-radius: var(--radius-speech);
  background: var(--ink);
  box-shadow: 0 0 0 0.1em var(--ink);
  color: var(--quiet);
  font-weight: 900;
  line-height: var(--chip-height, 1.68);
  text-align: center;
  white-space: nowrap;
}

.chips-won {
  border-color: var(--felt);
  background: var(--true);
  box-shadow:
    0 0 0 0.1em var(--ink),
    0 0.14em 0 0.1em var(--ink);
  color: var(--ink);
}

.chips-owed {
  border-color: transparent;
  border-radius: var(--space-1);
  background: var(--red);
  color: var(--white);
  line-height: var(--chip-height, 1.3);
  transform: rotate(-5deg);
}
</style>
