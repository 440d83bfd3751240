<script setup lang="ts">
import { useTimeoutFn } from '@vueuse/core'
import type { Character } from '#ui/cast/figure'
import RollingCup from '../cup/RollingCup.vue'

/** The guest's own cup, to be tapped. Nobody else sees or hears it rattle. */
defineProps<{ player: Character }>()
const emit = defineEmits<{ rolled: [] }>()

const RATTLE_MS = 800

const { start, isPending } = useTimeoutFn(() => emit('rolled'), RATTLE_MS, { immediate: false })
</script>

<template>
  <button class="roll" :aria-label="$t('tray.roll')" @click="isPending || start()">
    <RollingCup :player :rattling="isPending" :tumbling="isPending" />
  </button>
</template>

<style scoped>
.roll {
  display: flex;
  flex: 1;
  min-height: 120px;
}

/* A swipe would scroll the sheet, so its arrow is left out. */
.roll :deep(.swipe) {
  display: none;
}
</style>
