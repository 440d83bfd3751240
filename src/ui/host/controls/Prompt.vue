<script setup lang="ts">
defineProps<{ text: string }>()
</script>

<template>
  <div class="prompt panel" role="group" :aria-label="text">
    <p>{{ text }}</p>
    <div v-if="$slots.default" class="answers"><slot /></div>
  </div>
</template>

<style scoped>
.prompt,
.answers {
  display: flex;
  flex-wrap: wrap;
  gap: 0.5em;
  align-items: center;
}

.prompt {
  padding: 0.6em 0.8em;
  border-color: var(--brass);
}

p {
  flex: 99 1 9em;
  min-width: 0;
  overflow-wrap: anywhere;
}

.answers {
  flex: 1 1 auto;
}

.answers > :slotted(.button) {
  flex: 1 1 auto;
}
</style>
