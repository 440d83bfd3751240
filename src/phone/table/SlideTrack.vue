<script setup lang="ts">
import { computed, ref } from 'vue'
import { FAR_ENOUGH, useSlide } from './slide'

/** A knob to drag along its track. A tap or a short drag only makes it show the way. */
defineProps<{ grave?: boolean }>()
const emit = defineEmits<{ slid: [] }>()

const { share, grab, move, release, drop } = useSlide()
const hints = ref(0)
const shift = computed(() => ({ transform: `translateX(${(share.value ?? 0) * 100}%)` }))

function take(event: PointerEvent): void {
  const knob = event.currentTarget as HTMLElement
  grab(event, knob.parentElement?.offsetWidth ?? 0)
  if (event.isTrusted) knob.setPointerCapture(event.pointerId)
}

function lift(event: PointerEvent): void {
  if (release(event)) emit('slid')
  else if (share.value === null) hints.value++
}
</script>

<template>
  <div
    class="track"
    :class="{ grave, held: share !== null, far: (share ?? 0) >= FAR_ENOUGH }"
    @pointermove="move"
    @pointerup="lift"
    @pointercancel="drop"
    @contextmenu.prevent
  >
    <span class="words"><slot /></span>
    <span class="run" :style="shift">
      <span class="grip" @pointerdown="take">
        <svg :key="hints" class="knob" :class="{ hint: hints > 0 }" viewBox="0 0 44 44">
          <path d="m13 14 8 8-8 8m11-16 8 8-8 8" />
        </svg>
      </span>
    </span>
  </div>
</template>

<style scoped>
.track {
  --knob: var(--paper);
  --arrows: var(--ink);
  position: relative;
  display: flex;
  min-height: 48px;
  padding: 0 var(--space-3) 0 var(--space-7);
  overflow: hidden;
  border: 2px solid var(--control-edge);
  border-radius: var(--radius-speech);
  background: var(--ink);
  touch-action: none;
}

.grave {
  --knob: var(--red);
  --arrows: var(--ivory);
}

.far {
  border-color: var(--ivory);
  background: var(--knob);
}

.far .words {
  opacity: 0;
}

.words {
  display: flex;
  flex-wrap: wrap;
  gap: 0 var(--space-2);
  align-items: baseline;
  justify-content: center;
  margin: auto;
  line-height: 1.1;
}

/* As wide as the knob's journey, so that it moves by a share of itself. */
.run {
  position: absolute;
  inset: 0 44px 0 0;
}

.track:not(.held) .run {
  transition: transform 0.2s ease-out;
}

/* Wider than the knob, for a thumb that lands beside it. */
.grip {
  display: flex;
  align-items: center;
  width: 72px;
  height: 100%;
  cursor: grab;
}

.knob {
  width: 44px;
  border: 2px solid var(--ink);
  border-radius: var(--radius-speech);
  background: var(--knob);
  fill: none;
  stroke: var(--arrows);
  stroke-linecap: round;
  stroke-linejoin: round;
  stroke-width: 3.5;
}

.hint {
  animation: hint 0.6s ease-in-out;
}

@keyframes hint {
  40% {
    transform: translateX(90%);
  }
}
</style>
