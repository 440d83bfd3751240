<script setup lang="ts">
import EmblemMark from '#ui/EmblemMark.vue'

defineProps<{ state: 'held' | 'unshaken' | 'gone' }>()
</script>

<template>
  <EmblemMark class="life" :class="state" emblem="heart" />
</template>

<style scoped>
.life {
  color: var(--coral);
}

.gone {
  color: #2b4a3e;
}
</style>
