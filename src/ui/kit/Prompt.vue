<script setup lang="ts">
import Card from './Card.vue'

/** Something that waits for an answer without standing in the way. The slot holds its buttons. */
defineProps<{ text: string }>()
</script>

<template>
  <Card class="prompt" role="group" :aria-label="text">
    <p>{{ text }}</p>
    <div v-if="$slots.default" class="answers"><slot /></div>
  </Card>
</template>

<style scoped>
.prompt,
.answers {
  display: flex;
  flex-wrap: wrap;
  gap: var(--gap);
  align-items: center;
}

.prompt {
  padding: var(--space-2) var(--gap-large) var(--space-3);
  border-color: var(--text-accent);
  border-radius: var(--radius);
}

p {
  flex: 99 1 9em;
  min-width: 0;
  line-height: 1.1;
  overflow-wrap: anywhere;
}

.answers,
.answers > :slotted(*) {
  flex: auto;
}
</style>
