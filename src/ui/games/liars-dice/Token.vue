<script setup lang="ts">
defineProps<{ lost?: boolean }>()
</script>

<template>
  <span class="blank" :class="{ lost }" />
</template>

<style scoped>
/* Blank, so that nobody takes it for a roll. */
.blank {
  width: 1em;
  height: 1em;
  border-radius: var(--radius-die);
  background: var(--ivory);
  box-shadow: inset 0 -0.14em 0 var(--paper-edge);
}

.lost {
  background: var(--socket);
  box-shadow: none;
}
</style>
