<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import { pipPath } from './pips'

/** One em wide. With no face it is blank, for counting dice. */
const { face, wild, dimmed, empty } = defineProps<{
  face?: number | '?'
  wild?: boolean
  dimmed?: boolean
  empty?: boolean
  /** A face that is spoken of and not rolled: an outline in the text's colour. */
  flat?: boolean
}>()

const { t } = useI18n()

const name = computed(() => {
  if (empty) return t('die.empty')
  if (typeof face !== 'number') return t('die.hidden')
  return wild ? t('die.wild') : t(`face.${face}`)
})
</script>

<template>
  <svg
    class="die"
    :class="{ wild, dimmed, flat }"
    viewBox="-4 -4 108 108"
    role="img"
    :aria-label="name"
  >
    <rect v-if="empty" class="slot" width="100" height="100" rx="21" />
    <template v-else>
      <rect class="edge" width="100" height="100" rx="21" />
      <rect v-if="!flat" class="top" x="3" y="3" width="94" height="87" rx="18" />
      <path
        v-if="face === '?'"
        class="query"
        d="M36 34c0-18 29-18 29 0 0 12-15 11-15 23m0 19v.01"
      />
      <path v-else-if="face" class="pips" :class="{ one: face === 1 }" :d="pipPath(face)" />
    </template>
  </svg>
</template>

<style scoped>
.die {
  --top: var(--ivory);
  --edge: var(--paper-edge);
  flex: none;
  width: 1em;
  height: 1em;
  stroke-linecap: round;
  vertical-align: -0.14em;
}

.wild {
  --top: var(--brass);
  --edge: var(--brass-shade);
}

/* Opaque, so that the pips keep their contrast on felt and on wood. */
.dimmed {
  --top: var(--dim);
  --edge: var(--dim-shade);
}

.top {
  fill: var(--top);
}

.edge {
  fill: var(--edge);
  stroke: var(--ink);
  stroke-width: 7;
}

.pips,
.query {
  fill: none;
  stroke: var(--ink);
  stroke-width: 20;
  transform: translateY(-3.5px);
}

.query {
  stroke-width: 13;
}

.one {
  stroke-width: 30;
}

.die:not(.dimmed):not(.flat) .one {
  stroke: var(--red);
}

.flat .edge {
  fill: none;
  stroke: currentColor;
  stroke-opacity: 0.6;
  stroke-width: 5;
}

.flat .pips {
  stroke: currentColor;
  transform: none;
}

.slot {
  fill: var(--shade);
  stroke: var(--red-text);
  stroke-dasharray: 9 12;
  stroke-width: 5;
}
</style>
