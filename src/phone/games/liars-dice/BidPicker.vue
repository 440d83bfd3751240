<script setup lang="ts">
import { computed } from 'vue'
import { biddingOf, lowestBids } from '#shared/games/liars-dice/bidding'
import { diceInPlay } from '#shared/games/liars-dice/seats'
import type { Bid, LiarsDiceView } from '#shared/games/liars-dice/view'
import Die from '#ui/Die.vue'
import { bidWords } from '#ui/games/liars-dice/words'

const { view } = defineProps<{ view: LiarsDiceView }>()
defineEmits<{ bid: [bid: Bid] }>()
const picked = defineModel<Bid | null>({ required: true })

const most = computed(() => diceInPlay(view.seats))
const lowest = computed(() => lowestBids(view))
const least = computed(() => lowest.value.find(({ face }) => face === picked.value?.face)?.count)

/** The lowest raise on each face, or a modest opening. Nothing here depends on the hand. */
const offers = computed(() => {
  const opening = Math.floor(most.value / (biddingOf(view).wild ? 4.5 : 9))
  if (view.bids.length > 0) return lowest.value
  return lowest.value.map(({ count, face }) => ({ count: Math.max(count, opening), face }))
})

function step(by: number): void {
  if (picked.value) picked.value = { ...picked.value, count: picked.value.count + by }
}
</script>

<template>
  <template v-if="offers.length > 0">
    <div class="row faces" role="group" :aria-label="$t('liars-dice.pick')">
      <button
        v-for="offer in offers"
        :key="offer.face"
        class="button wide"
        :aria-label="bidWords(picked?.face === offer.face ? picked : offer, $t)"
        :aria-pressed="picked?.face === offer.face"
        @click="picked = offer"
      >
        <span>{{ (picked?.face === offer.face ? picked : offer).count }}×</span>
        <Die :face="offer.face" />
      </button>
    </div>
    <div class="row">
      <button
        class="button step"
        :aria-label="$t('liars-dice.fewer')"
        :disabled="!picked || picked.count === least"
        @click="step(-1)"
      >
        −
      </button>
      <button
        class="button wide"
        :class="{ primary: picked }"
        :disabled="!picked"
        aria-live="polite"
        @click="picked && $emit('bid', picked)"
      >
        {{ picked ? $t('liars-dice.place', { bid: bidWords(picked, $t) }) : $t('liars-dice.pick') }}
      </button>
      <button
        class="button step"
        :aria-label="$t('liars-dice.more')"
        :disabled="!picked || picked.count === most"
        @click="step(1)"
      >
        +
      </button>
    </div>
  </template>
</template>

<style scoped>
.faces > .button {
  flex-basis: 44px;
  flex-direction: column;
  gap: 0.1em;
  min-width: 44px;
  padding: 0.15em 0 0.3em;
}

.die {
  font-size: min(2.1em, max(32px, 10vmin));
}

.step {
  width: 3em;
  padding: 0;
}

@media (max-width: 300px) {
  .faces > .button {
    flex-basis: 30%;
  }

  .step {
    flex: 1 1 40%;
    order: -1;
  }
}

.wide:disabled {
  border-style: dashed;
  opacity: 0.75;
}
</style>
