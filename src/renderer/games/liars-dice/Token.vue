<script setup lang="ts">
defineProps<{ state: 'held' | 'unshaken' | 'gone' }>()
</script>

<template>
  <span class="blank" :class="state" />
</template>

<style scoped>
.blank {
  width: 1em;
  height: 1em;
  border-radius: 24%;
  background: var(--ivory);
}

.unshaken {
  background: #6f8679;
}

.gone {
  background: none;
  box-shadow: inset 0 0 0 2px #55705f;
}
</style>
