<script setup lang="ts">
import { onKeyStroke } from '@vueuse/core'
import { vFocus } from '../input/focus'
import Button from './Button.vue'

/**
 * A page over a screen, which Escape closes. A `modal` one is a dialog; any other takes the place
 * of the screen, and scrolls. The `urgent` slot takes the title's place.
 */
defineProps<{ title: string; modal?: boolean; closeLabel?: string; urgeClose?: boolean }>()
const emit = defineEmits<{ close: [] }>()

function close(event: KeyboardEvent): void {
  if (event.defaultPrevented) return
  event.preventDefault()
  emit('close')
}

onKeyStroke('Escape', close, { target: document })
</script>

<template>
  <component
    :is="modal ? 'section' : 'main'"
    class="sheet"
    v-bind="modal ? { role: 'dialog', 'aria-modal': true, 'aria-label': title } : {}"
  >
    <div class="sheet-bar">
      <div v-if="$slots.urgent" class="urgent"><slot name="urgent" /></div>
      <h2 v-else-if="modal" class="display">{{ title }}</h2>
      <h1 v-else v-focus class="display" tabindex="-1">{{ title }}</h1>
      <Button
        :kind="urgeClose ? 'primary' : undefined"
        :icon="modal ? 'cross' : undefined"
        @click="emit('close')"
      >
        {{ closeLabel ?? $t('kit.close') }}
      </Button>
    </div>
    <div v-if="modal" data-sheet-content><slot /></div>
    <div v-else class="scroller" tabindex="0" role="group" :aria-label="title"><slot /></div>
  </component>
</template>

<style scoped>
.sheet {
  display: flex;
  flex-direction: column;
  gap: var(--gap-small);
  min-height: 0;
}

.sheet-bar {
  display: flex;
  flex-wrap: wrap;
  gap: var(--gap);
  align-items: center;
  justify-content: space-between;
  padding: var(--space-1);
}

h1 {
  flex: 1 1 6em;
  font-size: var(--text-heading);
}

h2 {
  position: relative;
  margin: 0 var(--space-7);
  padding: var(--gap-small) var(--space-6);
  border: var(--stroke) solid var(--ink);
  border-radius: var(--radius-tag);
  background: var(--ivory);
  box-shadow: var(--drop);
  color: var(--ink);
  font-size: var(--text-title);
}

/* The ribbon's tails. */
h2::before,
h2::after {
  content: '';
  position: absolute;
  inset: 20% 100% -15% auto;
  z-index: -1;
  width: var(--space-7);
  background: var(--paper-edge);
  clip-path: polygon(0 0, 100% 0, 100% 100%, 0 100%, 40% 50%);
}

h2::after {
  inset: 20% auto -15% 100%;
  transform: scaleX(-1);
}

/* It takes the width that the content leaves, and never widens the sheet. */
.urgent {
  flex: 1;
  width: 0;
}

.scroller {
  flex: 1;
  padding: var(--space-2) var(--space-1);
  overflow: hidden auto;
}
</style>
