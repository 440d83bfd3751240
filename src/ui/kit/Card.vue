<script setup lang="ts">
/** `light` makes it an ivory cut-out on any ground. `inset` is a patch inside another card. */
defineProps<{ light?: boolean; inset?: boolean; as?: string }>()
</script>

<template>
  <component :is="as ?? 'div'" class="kit-card" :class="{ 'on-light': light, inset }">
    <slot />
  </component>
</template>

<style>
.kit-card {
  min-width: 0;
  padding: var(--gap-large);
  border: var(--stroke) solid var(--card-edge);
  border-radius: var(--radius-card);
  background: var(--card);
  color: var(--text);
}

.kit-card.on-light {
  border-color: var(--ink);
  box-shadow: var(--drop);
}

.kit-card.inset {
  border: 0;
  border-radius: var(--radius);
  background: var(--well);
}
</style>
