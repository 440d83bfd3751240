<script setup lang="ts">
import { useEventListener, useIdle, useWindowSize } from '@vueuse/core'
import { computed } from 'vue'
import { moveFocus } from '#ui/input/arrow-keys'
import { useStayAwake } from '#ui/stay-awake'
import { STAGE } from './geometry'

const CURSOR_IDLE_MS = 3000

const { width, height } = useWindowSize()
const { idle } = useIdle(CURSOR_IDLE_MS, { events: ['mousemove', 'mousedown'] })

const fit = computed(() => {
  const scale = Math.min(width.value / STAGE.width, height.value / STAGE.height)
  const left = (width.value - STAGE.width * scale) / 2
  const top = (height.value - STAGE.height * scale) / 2
  return {
    width: `${STAGE.width}px`,
    height: `${STAGE.height}px`,
    transform: `translate(${left}px, ${top}px) scale(${scale})`,
  }
})

useStayAwake(window)
useEventListener('keydown', (event) => moveFocus(event, document.body))
</script>

<template>
  <div class="display-area" :class="{ idle }">
    <main class="stage scale-tv wallpaper" :style="fit">
      <slot />
      <div id="sheets" />
    </main>
  </div>
</template>

<style scoped>
.display-area {
  position: fixed;
  inset: 0;
  overflow: hidden;
  /* Clipped, not merely hidden, so that focusing a control can never scroll the stage. */
  overflow: clip;
  background: var(--night);
}

.stage {
  position: absolute;
  overflow: hidden;
  overflow: clip;
  font-size: var(--tv-1);
  transform-origin: 0 0;
  user-select: none;
}

.idle,
.idle :deep(*) {
  cursor: none;
}
</style>
