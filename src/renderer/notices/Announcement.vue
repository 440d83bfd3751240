<script setup lang="ts">
import { computed } from 'vue'
import { textWidth } from './text-width'

/** `slim` is for the bar above a table. */
const { text, slim } = defineProps<{ text: string; slim?: boolean }>()

/** The longer, the smaller. */
const size = computed(() => {
  const width = textWidth(text)
  if (slim) return width <= 30 ? 36 : 28
  return width <= 40 ? 56 : width <= 110 ? 38 : width <= 170 ? 32 : 28
})
</script>

<template>
  <p
    class="announcement rise centre-grid"
    :class="{ slim }"
    role="status"
    dir="auto"
    :style="{ fontSize: `${size}px` }"
  >
    {{ text }}
  </p>
</template>

<style scoped>
.announcement {
  min-height: 88px;
  padding: 6px 24px;
  border-radius: 24px;
  background: var(--brass);
  color: var(--ink);
  font-weight: 900;
  line-height: 1.05;
  text-align: center;
  overflow-wrap: anywhere;
}

.slim {
  min-height: 68px;
  padding: 4px 16px;
}
</style>
