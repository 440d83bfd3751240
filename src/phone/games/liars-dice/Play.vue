<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { useI18n } from 'vue-i18n'
import { biddingOf, standingBid } from '#shared/games/liars-dice/bidding'
import { bidOdds } from '#shared/games/liars-dice/odds'
import { diceLeft, withDice } from '#shared/games/liars-dice/seats'
import type { Bid } from '#shared/games/liars-dice/view'
import type { GameMessage } from '#shared/protocol/game'
import { bidWords } from '#ui/games/liars-dice/words'
import OwnCup from '../../cup/OwnCup.vue'
import ConfirmButtons from '../../parts/ConfirmButtons.vue'
import ShakeButton from '../../parts/ShakeButton.vue'
import { percent, useSeat } from '../seat'
import BidPicker from './BidPicker.vue'

const props = defineProps<{ game: GameMessage<'liars-dice'>; player: string }>()

const CALLS = ['exact', 'challenge'] as const

const { t, locale } = useI18n()
const { seat, hinting, coaching, may, act, challenge } = useSeat<'liars-dice'>(props, ['roll'])

const view = computed(() => props.game.public)
const standing = computed(() => standingBid(view.value))
const wild = computed(() => biddingOf(view.value).wild)
const onTurn = computed(() => props.game.active === props.player)
const count = computed(() => diceLeft(view.value.seats, props.player))
const sorted = computed(() => seat.value.hand && [...seat.value.hand].sort())
const picked = ref<Bid | null>(null)
watch(
  () => props.game.turn,
  () => (picked.value = null),
)

const calls = computed(() => {
  if (!standing.value) return []
  const bid = bidWords(standing.value, t)
  return CALLS.filter((type) => may({ type })).map((type) =>
    type === 'exact'
      ? {
          type,
          label: t(`game.liars-dice.rule.exact.${view.value.rules.exact}.shout`),
          question: t('liars-dice.exactly', { bid }),
        }
      : { type, ...challenge(bid) },
  )
})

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

const prompt = computed(() => {
  if (view.value.palifico) return t('liars-dice.palifico')
  if (!coaching.value || !seat.value.hand) return ''
  if (onTurn.value)
    return standing.value ? t('liars-dice.prompt-raise') : t('liars-dice.prompt-open')
  return wild.value ? t('liars-dice.prompt-wild') : t('liars-dice.prompt-plain')
})
</script>

<template>
  <OwnCup
    :player
    :hand="sorted"
    :count
    :wild-ones="wild"
    :secrets="hints"
    :roll="() => act({ type: 'roll' })"
  />
  <div class="controls">
    <p v-if="prompt" class="brass small">{{ prompt }}</p>
    <template v-if="!seat.hand">
      <p class="quiet small">
        {{
          t('liars-dice.rolled', { rolled: view.rolled.length, of: withDice(view.seats).length })
        }}
      </p>
      <ShakeButton quiet />
    </template>
    <ConfirmButtons v-else :key="game.turn" :choices="calls" @confirm="act({ type: $event.type })">
      <BidPicker v-if="onTurn" v-model="picked" :view @bid="act({ type: 'bid', ...$event })" />
    </ConfirmButtons>
  </div>
</template>
