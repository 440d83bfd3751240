<script setup lang="ts">
import { computed } from 'vue'

const { text } = defineProps<{ text: string }>()

/** The longer, the smaller. Capitals and Chinese are about twice as wide as small letters. */
const size = computed(() => {
  const width = text.length + text.replace(/[\p{Ll}\p{P}\s]/gu, '').length
  return width <= 40 ? 56 : width <= 110 ? 38 : width <= 170 ? 32 : 28
})
</script>

<template>
  <p class="announcement rise" role="status" dir="auto" :style="{ fontSize: `${size}px` }">
    {{ text }}
  </p>
</template>

<style scoped>
.announcement {
  display: grid;
  place-items: center;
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
</style>
