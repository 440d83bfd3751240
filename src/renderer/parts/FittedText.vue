<script setup lang="ts">
import { useResizeObserver } from '@vueuse/core'
import { ref, useTemplateRef } from 'vue'

/** Text that shrinks if it is wider than its room, so that a name is always given in full. */
defineProps<{ centred?: boolean; wraps?: boolean }>()

const room = useTemplateRef('room')
const text = useTemplateRef('text')
const scale = ref(1)

useResizeObserver(text, () => {
  if (!room.value || !text.value?.offsetWidth) return
  scale.value = Math.min(1, room.value.clientWidth / text.value.offsetWidth)
})
</script>

<template>
  <span ref="room" class="fitted" :class="{ centred, wraps }">
    <span ref="text" class="text" :style="{ transform: `scale(${scale})` }"><slot /></span>
  </span>
</template>

<style scoped>
.fitted {
  display: flex;
  min-width: 0;
  white-space: nowrap;
}

.text {
  transform-origin: 0 60%;
}

.centred {
  justify-content: center;
  text-align: center;
}

.centred .text {
  transform-origin: 50% 60%;
}

.wraps {
  white-space: normal;
}
</style>
