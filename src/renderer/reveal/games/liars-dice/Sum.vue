<script setup lang="ts">
import type { Bid } from '#shared/games/liars-dice/view'
import { bidWords } from '#ui/games/liars-dice/words'
import { SLOTS } from './slots'

/** What has been counted so far, in the colours of its dice, and at the end how it compares. */
defineProps<{ bid: Bid; counted: number; wilds: number; decided: boolean }>()

const style = { left: `${SLOTS.left + 4}px`, top: `${SLOTS.top + SLOTS.height + 4}px` }
</script>

<template>
  <p class="sum" :style data-sum>
    <span>{{ bidWords({ count: counted - wilds, face: bid.face }, $t) }}</span>
    <template v-if="wilds > 0">
      <span class="brass"> + {{ $t('reveal.liars-dice.wilds', wilds) }}</span>
      <span> = {{ counted }}</span>
    </template>
    <span v-if="decided && counted < bid.count" class="short">
      · {{ $t('reveal.liars-dice.shortBy', bid.count - counted) }}
    </span>
    <span v-else-if="decided && counted > bid.count" class="over">
      · {{ $t('reveal.liars-dice.overBy', counted - bid.count) }}
    </span>
  </p>
</template>

<style scoped>
.sum {
  position: absolute;
  font-size: var(--tv-2);
  white-space: nowrap;
  will-change: transform;
}

.short {
  color: var(--red-text);
}

.over {
  color: var(--true);
}
</style>
