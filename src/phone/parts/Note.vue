<script setup lang="ts">
/** A line above the screen that never stands in the way of play. The slot holds its buttons. */
defineProps<{ text: string }>()
</script>

<template>
  <div class="note pop flex-row">
    <p class="small">{{ text }}</p>
    <div class="row"><slot /></div>
  </div>
</template>

<style scoped>
.note {
  flex-wrap: wrap;
  gap: 0.3em 0.5em;
  justify-content: flex-end;
  margin-bottom: 0.4em;
  padding: 0.4em 0.6em;
  border: 2px solid var(--brass);
  border-radius: 0.7em;
  background: var(--wood-dark);
}

p {
  flex: 1 1 9em;
  overflow-wrap: anywhere;
}

.row :deep(.button) {
  min-height: 44px;
}
</style>
