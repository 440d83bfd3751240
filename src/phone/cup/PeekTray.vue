<script setup lang="ts">
import { useElementSize } from '@vueuse/core'
import { computed, useTemplateRef, watch } from 'vue'
import type { Hand } from '#shared/games/spec'
import Die from '#ui/Die.vue'
import { usePeek } from './peek'
import { usePressAndHold } from './press-and-hold'

/** A hand under a leather flap. While the flap is down, the dice are nowhere in the document. */
const { hand, linger, toggle, shut } = defineProps<{
  hand: Hand
  wildOnes?: boolean
  /** Lines that give the hand away, and so are shown only with it. */
  secrets?: readonly string[]
  /** Stays open for a moment after the thumb has left, so that the same thumb can bid. */
  linger?: boolean
  /** A tap opens it and another closes it, in place of holding. */
  toggle?: boolean
  shut?: boolean
}>()
const emit = defineEmits<{ peek: [open: boolean] }>()

const LARGEST_DIE = 88
const PITCH = 1.18

const peek = usePeek(
  () => !shut,
  () => linger,
)
const { open } = peek
watch(open, (now) => emit('peek', now))

const touch = usePressAndHold({
  press: () => (toggle ? peek.toggle() : peek.press()),
  release: () => toggle || peek.release(),
  activate: peek.toggle,
})

const { width, height } = useElementSize(useTemplateRef<HTMLElement>('dice'))
const size = computed(() =>
  Math.min(LARGEST_DIE, width.value / hand.length / PITCH, height.value / PITCH),
)
</script>

<template>
  <button
    class="tray felt"
    :class="{ open }"
    :aria-label="$t('tray.peek')"
    :aria-pressed="open"
    v-on="touch"
    @contextmenu.prevent
  >
    <span class="flap">
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d="M2 12q10-12 20 0q-10 12-20 0zm10-1a1 1 0 1 0 .1 0" />
      </svg>
      {{ toggle ? $t('tray.toggle') : $t('tray.hold') }}
    </span>
    <template v-if="open">
      <span ref="dice" class="dice" :style="{ fontSize: `${size}px` }" aria-hidden="true">
        <span v-for="(face, nth) in hand" :key="nth" class="pop" :data-face="face">
          <Die :face :wild="wildOnes && face === 1" />
        </span>
      </span>
      <span v-for="line in secrets" :key="line" class="secret">{{ line }}</span>
    </template>
  </button>
</template>

<style scoped>
.tray {
  display: flex;
  flex: 0 1 clamp(96px, 20vh, 180px);
  flex-direction: column;
  align-items: stretch;
  min-height: 64px;
  overflow: hidden;
  border: var(--stroke) solid var(--ink);
  border-radius: var(--radius-card);
  box-shadow: var(--drop);
  touch-action: none;
}

.flap {
  position: relative;
  display: flex;
  flex: 1;
  gap: var(--gap);
  align-items: center;
  justify-content: center;
  padding: var(--space-2) var(--space-4);
  background: var(--wood);
}

.flap::before {
  content: '';
  position: absolute;
  inset: 5px;
  border: 2px dashed var(--plank);
  border-radius: var(--radius);
}

.flap svg {
  flex: none;
  width: 1.4em;
  fill: none;
  stroke: currentColor;
  stroke-linejoin: round;
  stroke-width: 2.4;
}

.open .flap {
  flex: none;
  border-bottom: var(--stroke) solid var(--ink);
}

.dice {
  display: flex;
  flex: 1 1 0;
  align-items: center;
  justify-content: space-evenly;
  min-height: 0;
}

.die {
  display: block;
  transform: rotate(4deg);
}

:nth-child(odd) > .die {
  transform: rotate(-5deg);
}

.secret {
  background: var(--felt-dark);
  font-size: var(--text-small);
}

@media (max-width: 300px) {
  .flap svg {
    display: none;
  }
}

@media (max-height: 740px) {
  .open .flap {
    display: none;
  }
}
</style>
