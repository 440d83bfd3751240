<script setup lang="ts">
/** `at` is where it stands beside the seat that it points to. */
defineProps<{ at: 'above' | 'left' | 'right' }>()
</script>

<template>
  <span class="anchor" :class="`flag-${at}`">
    <span class="flag display pop">{{ $t('table.upNext') }}</span>
  </span>
</template>

<style scoped>
.anchor {
  position: absolute;
  display: flex;
  width: 0;
}

.flag {
  position: relative;
  flex: none;
  padding: var(--space-1) var(--space-3);
  border: 4px solid var(--ink);
  border-radius: var(--space-1);
  background: var(--ivory);
  color: var(--ink);
  font-size: var(--tv-1);
  white-space: nowrap;
  animation-delay: 0.45s;
}

.flag::after {
  content: '';
  position: absolute;
  width: 18px;
  height: 18px;
  border: solid var(--ink);
  border-width: 0 4px 4px 0;
  background: var(--ivory);
}

.flag-above {
  bottom: calc(100% + var(--size, 1em) * 1.39 + var(--space-3));
  justify-content: center;
}

.flag-above .flag::after {
  top: calc(100% - 7px);
  left: calc(50% - 9px);
  transform: rotate(45deg);
}

.flag-left {
  right: calc(50% + var(--size, 1em) * 0.5 + var(--space-3));
  bottom: calc(100% + var(--size, 1em) * 0.6);
  justify-content: flex-end;
}

.flag-left .flag::after {
  top: calc(50% - 9px);
  left: calc(100% - 7px);
  transform: rotate(-45deg);
}

.flag-right {
  top: var(--space-3);
  left: calc(100% + var(--space-4));
}

.flag-right .flag::after {
  top: calc(50% - 9px);
  right: calc(100% - 7px);
  transform: rotate(135deg);
}
</style>
