<script setup lang="ts">
import { computed } from 'vue'
import type { BidRecord } from '#shared/protocol/game'
import Icon from '#ui/Icon.vue'

/** In pixels: what the record needs in words, and with a tick and a cross. Narrower, it is a score. */
const NEEDS = { words: 260, marks: 136 }

/** How many of a player's bids have been true and false tonight, in `width` pixels. */
const { width, inWords } = defineProps<{ record: BidRecord; width: number; inWords: boolean }>()

const spelled = computed(() => inWords && width >= NEEDS.words)
</script>

<template>
  <span
    class="record"
    :class="{ spelled }"
    role="img"
    :aria-label="$t('table.record.label', { ...record })"
  >
    <template v-if="spelled">
      <span class="truths">{{ $t('table.record.truths', record.truths) }}</span>
      <span class="bluffs">{{ $t('table.record.bluffs', record.bluffs) }}</span>
    </template>
    <template v-else-if="width >= NEEDS.marks">
      <span class="truths"><Icon class="mark" name="tick" />{{ record.truths }}</span>
      <span class="bluffs"><Icon class="mark" name="cross" />{{ record.bluffs }}</span>
    </template>
    <template v-else>
      <span class="truths">{{ record.truths }}</span>
      :
      <span class="bluffs">{{ record.bluffs }}</span>
    </template>
  </span>
</template>

<style scoped>
.record,
.truths,
.bluffs {
  display: flex;
  gap: var(--space-1);
  align-items: center;
}

.spelled {
  gap: var(--space-3);
}

.truths {
  --tone: var(--true);
  color: var(--tone);
}

.bluffs {
  --tone: var(--red-text);
  color: var(--tone);
}

/* On a disc, so that a cross is not taken for the times sign of a bid. */
.mark {
  --icon-size: 20px;
  --weight: 4.5;
  box-sizing: border-box;
  padding: var(--space-1);
  border-radius: var(--radius-card);
  background: var(--tone);
  color: var(--ink);
}
</style>
