<script setup lang="ts">
import { computed } from 'vue'
import { fontSizeFor } from '../stage/text-size'

/** The host's word to the room, on a brass sign. */
const { text } = defineProps<{ text: string }>()

const size = computed(() => fontSizeFor(text, 4, [30, 44, 120]))
</script>

<template>
  <p class="announcement rise" role="status" dir="auto" :style="{ fontSize: size }">{{ text }}</p>
</template>

<style scoped>
.announcement {
  display: grid;
  place-items: center;
  min-height: 96px;
  padding: var(--space-1) var(--space-4);
  border: 4px solid var(--ink);
  border-radius: var(--radius-card);
  background: var(--brass);
  box-shadow: 0 4px 0 var(--ink);
  color: var(--ink);
  line-height: 1.04;
  text-align: center;
  overflow-wrap: anywhere;
}
</style>
