<script setup lang="ts">
import { I18nT } from 'vue-i18n'
import { biddingOf } from '#shared/games/liars-dice/bidding'
import { diceInPlay } from '#shared/games/liars-dice/seats'
import type { LiarsDiceView } from '#shared/games/liars-dice/view'
import Die from '#ui/Die.vue'

/** The two things that every bid is judged by: how many dice there are, and what is wild. */
defineProps<{ view: LiarsDiceView }>()
</script>

<template>
  <div class="tally">
    <I18nT keypath="liars-dice.inPlay" tag="p" scope="global">
      <template #dice
        ><span class="count display">{{ diceInPlay(view.seats) }}</span></template
      >
    </I18nT>
    <I18nT v-if="biddingOf(view).wild" keypath="liars-dice.isWild" tag="p" scope="global">
      <template #one><Die :face="1" wild /></template>
    </I18nT>
    <p v-else>{{ $t('liars-dice.noWilds') }}</p>
  </div>
</template>

<style scoped>
.tally {
  display: flex;
  flex-wrap: wrap;
  gap: 0 var(--space-5);
  align-items: baseline;
  justify-content: center;
  font-size: var(--tv-2);
}

.count {
  font-size: var(--tv-3);
  line-height: 1;
}
</style>
