<script setup lang="ts">
/** Brief news, which its owner takes away. `trouble` interrupts a screen reader. */
defineProps<{ trouble?: boolean }>()
</script>

<template>
  <p class="toast" :class="{ trouble }" :role="trouble ? 'alert' : 'status'"><slot /></p>
</template>

<style scoped>
.toast {
  padding: var(--gap) var(--gap-large);
  border: var(--stroke) solid var(--ink);
  border-radius: var(--radius);
  background: var(--brass);
  box-shadow: var(--drop);
  color: var(--ink);
  text-align: center;
  overflow-wrap: anywhere;
}

.trouble {
  background: var(--red);
  color: var(--white);
}
</style>
