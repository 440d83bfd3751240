<script setup lang="ts">
import { computed } from 'vue'
import { biddingOf, lowestBids } from '#shared/games/liars-dice/bidding'
import { diceInPlay } from '#shared/games/liars-dice/seats'
import type { Bid, LiarsDiceView } from '#shared/games/liars-dice/view'
import Die from '#ui/Die.vue'
import { bidWords } from '#ui/games/liars-dice/words'
import Button from '#ui/kit/Button.vue'
import { pipPath } from '#ui/pips'

/** Two taps make a bid: a face, then the brass button. Only legal bids can be reached. */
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
  <div v-if="offers.length > 0" class="picker">
    <div class="faces" role="group" :aria-label="$t('liars-dice.pick')">
      <button
        v-for="offer in offers"
        :key="offer.face"
        class="key"
        :aria-label="bidWords(picked?.face === offer.face ? picked : offer, $t)"
        :aria-pressed="picked?.face === offer.face"
        @click="picked = offer"
      >
        <svg viewBox="0 0 100 100" aria-hidden="true"><path :d="pipPath(offer.face)" /></svg>
      </button>
    </div>
    <Button
      icon="minus"
      :aria-label="$t('liars-dice.fewer')"
      :disabled="!picked || picked.count === least"
      @click="step(-1)"
    />
    <Button
      kind="primary"
      class="main"
      :disabled="!picked"
      :aria-label="picked ? $t('liars-dice.place', { bid: bidWords(picked, $t) }) : undefined"
      aria-live="polite"
      @click="picked && $emit('bid', picked)"
    >
      <template v-if="picked">
        {{ $t('liars-dice.bid') }}
        <span class="figure">{{ picked.count }} × <Die :face="picked.face" /></span>
      </template>
      <template v-else>{{ $t('liars-dice.pick') }}</template>
    </Button>
    <Button
      icon="plus"
      :aria-label="$t('liars-dice.more')"
      :disabled="!picked || picked.count === most"
      @click="step(1)"
    />
  </div>
</template>

<style scoped>
.picker {
  display: grid;
  grid-template-columns: 48px minmax(0, 1fr) 48px;
  gap: var(--gap);
}

.faces {
  display: flex;
  flex-wrap: wrap;
  grid-column: 1 / -1;
  gap: var(--space-1);
  justify-content: space-evenly;
}

.key {
  flex: 1 1 44px;
  max-width: 76px;
  height: clamp(44px, 8vh, 68px);
}

.key svg {
  display: block;
  width: 100%;
  height: 100%;
  stroke: currentColor;
  stroke-linecap: round;
  stroke-width: 17;
}

.square {
  --control: transparent;
  border-radius: var(--radius-card);
  box-shadow: none;
}

.picker > .main {
  --size: min(var(--text-title), 6.2vmin);
  flex-wrap: wrap;
  row-gap: 0;
  padding: 0 var(--space-1);
  font-size: max(var(--size), var(--text-body));
}

/* It is still the way forward, and must outshine the challenge. */
.picker > .main:disabled {
  font-size: var(--text-body);
  opacity: 1;
}

.figure {
  white-space: nowrap;
}

@media (max-width: 300px) {
  .picker {
    grid-template-columns: 1fr 1fr;
  }

  .main {
    grid-column: 1 / -1;
    order: 1;
  }
}
</style>
