<script setup lang="ts">
/** Brief news of trouble, which interrupts a screen reader. Its owner takes it away. */
</script>

<template>
  <p class="toast" role="alert"><slot /></p>
</template>

<style scoped>
.toast {
  padding: var(--gap) var(--gap-large);
  border: var(--stroke) solid var(--ink);
  border-radius: var(--radius);
  background: var(--red);
  box-shadow: var(--drop);
  color: var(--white);
  text-align: center;
  overflow-wrap: anywhere;
}
</style>
