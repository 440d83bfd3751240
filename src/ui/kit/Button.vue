<script setup lang="ts">
import Icon from '../Icon.vue'
import type { IconName } from '../icons'

/** `aria-pressed` or `aria-checked` shows it as chosen. `aria-disabled` dims it and keeps the focus. */
defineProps<{ kind?: 'primary' | 'danger' | 'plain'; icon?: IconName; small?: boolean }>()
</script>

<template>
  <button class="kit-button" :class="[kind, { compact: small, square: !$slots.default }]">
    <Icon v-if="icon" :name="icon" /><slot />
  </button>
</template>

<style>
/* Not scoped, so that any class of the part that uses it outweighs these. */
.kit-button {
  display: inline-flex;
  gap: var(--gap);
  align-items: center;
  justify-content: center;
  min-width: var(--target);
  min-height: var(--target);
  padding: var(--space-1) var(--gap-large);
  border: var(--stroke) solid var(--control-edge);
  border-radius: var(--radius);
  background: var(--control);
  box-shadow: var(--drop);
  color: var(--text);
  font: 900 var(--text-body) / 1.1 var(--font-control);
  font-variation-settings: 'SOFT' 100;
}

.kit-button.compact {
  padding: var(--space-1) var(--gap);
  font-size: var(--text-small);
}

.kit-button.square {
  padding: 0;
}

/* Under a thumb, buttons fill their row. */
.scale-phone .row > .kit-button:not(.square) {
  flex: auto;
}

.kit-button[aria-pressed='true'],
.kit-button[aria-checked='true'] {
  --text-quiet: var(--chosen-text);
  background: var(--chosen);
  color: var(--chosen-text);
}

.kit-button.primary {
  border-color: var(--ink);
  background: var(--brass);
  color: var(--ink);
}

.kit-button.danger {
  border-color: var(--ink);
  background: var(--red);
  color: var(--white);
}

.kit-button.plain {
  border-color: transparent;
  background: none;
  box-shadow: none;
  color: var(--text-quiet);
}

.kit-button:disabled,
.kit-button[aria-disabled='true'] {
  box-shadow: none;
  opacity: 0.45;
}

.kit-button:focus-visible {
  outline: var(--stroke) solid var(--text);
  outline-offset: var(--stroke);
  box-shadow: none;
}

.kit-button:active:not(:disabled) {
  box-shadow: none;
  transform: translateY(var(--stroke));
}

@media (hover: hover) {
  .kit-button:hover:not(:disabled) {
    filter: brightness(0.94);
  }
}
</style>
