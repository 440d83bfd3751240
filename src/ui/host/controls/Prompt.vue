<script setup lang="ts">
defineProps<{ text: string }>()
</script>

<template>
  <div class="prompt panel row" role="group" :aria-label="text">
    <p>{{ text }}</p>
    <slot />
  </div>
</template>

<style scoped>
.prompt {
  padding: 0.6em 0.8em;
  border-color: var(--brass);
}

p {
  flex: 99 1 14em;
  min-width: 0;
  overflow-wrap: anywhere;
}
</style>
