<script setup lang="ts">
import Chips from '#ui/props/Chips.vue'

/** A player's chips, at the foot of their cup. Put it in a box that the cup fills. */
defineProps<{ count: number }>()
</script>

<template>
  <span :key="count" class="chips-beside pop"><Chips :count /></span>
</template>

<style scoped>
.chips-beside {
  position: absolute;
  right: 82%;
  bottom: 7%;
  display: flex;
  font-size: max(var(--tv-1), var(--size, var(--tv-6)) * 0.17);
}
</style>
