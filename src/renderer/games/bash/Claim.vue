<script setup lang="ts">
/** As the ladder writes it, which is short enough for a seat. */
defineProps<{ said: { readonly score: number } }>()
</script>

<template>
  <span class="claim display">{{ said.score }}</span>
</template>

<style scoped>
.claim {
  padding: 0 0.15em;
  font-size: 1.1em;
}
</style>
