<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { useI18n } from 'vue-i18n'
import { biddingOf, standingBid } from '#shared/games/liars-dice/bidding'
import { bidOdds } from '#shared/games/liars-dice/odds'
import { withDice } from '#shared/games/liars-dice/seats'
import type { Bid } from '#shared/games/liars-dice/view'
import type { GameMessage } from '#shared/protocol/game'
import { bidWords } from '#ui/games/liars-dice/words'
import OwnDice from '../../cup/OwnDice.vue'
import RollScreen from '../../cup/RollScreen.vue'
import { useSettling } from '../../cup/settling'
import { OffTurn } from '../../lazy-parts'
import CallSlider from '../../table/CallSlider.vue'
import TableButton from '../../table/TableButton.vue'
import TableView from '../../table/TableView.vue'
import { percent, useSeat } from '../seat'
import BidPicker from './BidPicker.vue'
import { glossesOf, promptOf } from './coaching'

const props = defineProps<{ game: GameMessage<'liars-dice'>; player: string }>()

const { t, locale } = useI18n()
const { seat, hinting, coaching, may, act, challenge } = useSeat<'liars-dice'>(props, ['roll'])
useSettling(() => seat.value.hand !== null)

const view = computed(() => props.game.public)
const standing = computed(() => standingBid(view.value))
const wild = computed(() => biddingOf(view.value).wild)
const onTurn = computed(() => props.game.active === props.player)
const sorted = computed(() => seat.value.hand && [...seat.value.hand].sort())
const picked = ref<Bid | null>(null)
watch(
  () => props.game.turn,
  () => (picked.value = null),
)

const hints = computed(() => {
  const { hand } = seat.value
  if (!hinting.value || !hand) return []
  return [standing.value ?? [], picked.value ?? []].flat().map((bid) => {
    const { expected, holds } = bidOdds(view.value, hand, bid)
    return t('liars-dice.hint', {
      bid: bidWords(bid, t),
      chance: percent(holds, locale.value),
      expected: expected.toLocaleString(locale.value, { maximumFractionDigits: 1 }),
    })
  })
})

const notes = computed(() => {
  const glosses = glossesOf(view.value, coaching.value).map((gloss) => t(gloss))
  const tally = { rolled: view.value.rolled.length, of: withDice(view.value.seats).length }
  return glosses.length > 0 ? glosses : [t('liars-dice.rolled', tally)]
})

const prompt = computed(() =>
  promptOf(view.value, {
    newcomer: coaching.value,
    onTurn: onTurn.value,
    exact: may({ type: 'exact' }),
    face: picked.value?.face,
  }),
)
</script>

<template>
  <RollScreen v-if="!sorted" :game :player :notes :roll="() => act({ type: 'roll' })" />
  <div v-else class="screen play seated">
    <TableView :game :company="!onTurn || !standing" />
    <div v-if="standing" :key="game.turn" class="calls">
      <CallSlider
        v-if="may({ type: 'challenge' })"
        v-bind="challenge(bidWords(standing, t))"
        @confirm="act({ type: 'challenge' })"
      />
      <CallSlider
        v-if="may({ type: 'exact' })"
        :shout="t(`game.liars-dice.rule.exact.${view.rules.exact}.shout`)"
        :prompt="t('liars-dice.slide-exact')"
        :question="t('liars-dice.exactly', { bid: bidWords(standing, t) })"
        @confirm="act({ type: 'exact' })"
      />
    </div>
    <OwnDice :hand="sorted" :wild-ones="wild" :secrets="hints" />
    <TableButton :game :wild />
    <div class="controls">
      <p v-if="prompt" class="coach">{{ t(prompt) }}</p>
      <BidPicker v-if="onTurn" v-model="picked" :view @bid="act({ type: 'bid', ...$event })" />
      <OffTurn v-else :game :player />
    </div>
  </div>
</template>
