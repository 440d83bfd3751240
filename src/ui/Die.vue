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
}>()

const { t } = useI18n()

const name = computed(() => {
  if (empty) return t('die.empty')
  if (typeof face !== 'number') return t('die.hidden')
  return wild ? t('die.wild') : t(`face.${face}`)
})
</script>

<template>
  <svg class="die" :class="{ wild, dimmed }" viewBox="0 0 100 100" role="img" :aria-label="name">
    <rect v-if="empty" class="slot" x="3" y="3" width="94" height="94" rx="20" />
    <template v-else>
      <rect class="edge" y="8" width="100" height="92" rx="21" />
      <rect class="top" width="100" height="93" rx="21" />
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
  --edge: #bfb08f;
  flex: none;
  width: 1em;
  height: 1em;
  stroke-linecap: round;
  vertical-align: -0.14em;
}

.wild {
  --top: var(--brass);
  --edge: #b9821f;
}

/* Opaque, so that the pips keep their contrast on felt and on wood. */
.dimmed {
  --top: #8fa397;
  --edge: #64786d;
}

.top {
  fill: var(--top);
}

.edge {
  fill: var(--edge);
}

.pips {
  stroke: var(--ink);
  stroke-width: 19;
  transform: translateY(-3.5px);
}

.one {
  stroke-width: 28;
}

.die:not(.dimmed) .one {
  stroke: var(--red);
}

.query {
  fill: none;
  stroke: #85775a;
  stroke-width: 12;
}

.slot {
  fill: rgba(0, 0, 0, 0.18);
  stroke: rgba(251, 244, 226, 0.55);
  stroke-dasharray: 9 10;
  stroke-width: 5;
}
</style>
