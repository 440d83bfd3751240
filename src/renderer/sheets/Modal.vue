<script setup lang="ts">
import { useMutationObserver } from '@vueuse/core'
import { nextTick, onBeforeUnmount, onMounted, useTemplateRef } from 'vue'
import { focusables } from '#ui/input/controls'
import FeltTable from '#ui/props/FeltTable.vue'
import Wall from '../scenery/Wall.vue'
import { restoreFocus } from '../stage/focus'

/** Covers the stage behind a sheet, and holds the focus in it. A `<dialog>` would escape the stage's scaling. */
defineEmits<{ close: [] }>()

const scrim = useTemplateRef('scrim')
const opener = document.activeElement
const behind = document.querySelector('[data-behind-sheets]')

let filled = false

function focusFirst(): void {
  const controls = scrim.value ? focusables(scrim.value) : []
  const first = controls.find((it) => it.closest('[data-sheet-content]'))
  filled = Boolean(first)
  // Close is the last control above the content.
  ;(first ?? controls.pop())?.focus()
}

onMounted(() => {
  behind?.setAttribute('inert', '')
  focusFirst()
})

// Content can arrive late, or take the focused control away with it.
useMutationObserver(
  () => scrim.value?.querySelector<HTMLElement>('[data-sheet-content]'),
  () => {
    if (!filled || document.activeElement === document.body) focusFirst()
  },
  { childList: true, subtree: true },
)

onBeforeUnmount(async () => {
  behind?.removeAttribute('inert')
  await nextTick()
  restoreFocus(opener)
})
</script>

<template>
  <Teleport to="#sheets">
    <div ref="scrim" class="scrim" @click.self="$emit('close')">
      <Wall class="dimmed"><FeltTable :top="330" :rx="1400" /></Wall><slot />
    </div>
  </Teleport>
</template>

<style scoped>
.scrim {
  position: absolute;
  inset: 0;
  z-index: 2;
  display: grid;
  place-items: center;
  padding: 0 var(--space-8);
}

/* An empty table with the lights down. The screen itself would show its words between the sheet's. */
.dimmed {
  z-index: -2;
  pointer-events: none;
}

.dimmed::after {
  content: '';
  position: absolute;
  inset: 0;
  opacity: 0.6;
  background: var(--ink);
}
</style>
