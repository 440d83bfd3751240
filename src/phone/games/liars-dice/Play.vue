<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { useI18n } from 'vue-i18n'
import { biddingOf, standingBid } from '#shared/games/liars-dice/bidding'
import { bidOdds } from '#shared/games/liars-dice/odds'
import { withDice } from '#shared/games/liars-dice/seats'
import type { Bid } from '#shared/games/liars-dice/view'
import type { GameMessage } from '#shared/protocol/game'
import { useWords } from '#ui/i18n/words'
import Tray from '../../cup/Tray.vue'
import Guarded from '../../parts/Guarded.vue'
import ShakeButton from '../../parts/ShakeButton.vue'
import { percent } from '../percent'
import { useSeat } from '../seat'
import BidPicker from './BidPicker.vue'

const props = defineProps<{ game: GameMessage<'liars-dice'>; player: string }>()

const CALLS = ['exact', 'challenge'] as const

const { t, locale } = useI18n()
const words = useWords()
const { seat, hinting, coaching, may, act, challenge } = useSeat<'liars-dice'>(props)

const view = computed(() => props.game.public)
const standing = computed(() => standingBid(view.value))
const wild = computed(() => biddingOf(view.value).wild)
const onTurn = computed(() => props.game.active === props.player)
const count = computed(() => view.value.seats.find((it) => it.player === props.player)?.dice ?? 0)
const sorted = computed(() => seat.value.hand && [...seat.value.hand].sort())
const picked = ref<Bid | null>(null)
watch(
  () => props.game.turn,
  () => (picked.value = null),
)

const calls = computed(() => {
  if (!standing.value) return []
  const bid = words.bid(standing.value)
  return CALLS.filter((type) => may({ type })).map((type) =>
    type === 'exact'
      ? { type, label: t(`shout.${view.value.rules.exact}`), question: t('bid.exactly', { bid }) }
      : { type, ...challenge(bid) },
  )
})

const hints = computed(() => {
  const { hand } = seat.value
  if (!hinting.value || !hand) return []
  return [standing.value ?? [], picked.value ?? []].flat().map((bid) => {
    const { expected, holds } = bidOdds(view.value, hand, bid)
    return t('bid.hint', {
      bid: words.bid(bid),
      chance: percent(holds, locale.value),
      expected: expected.toLocaleString(locale.value, { maximumFractionDigits: 1 }),
    })
  })
})

const prompt = computed(() => {
  if (view.value.palifico) return t('bid.palifico')
  if (!coaching.value || !seat.value.hand) return ''
  if (onTurn.value) return standing.value ? t('bid.prompt-raise') : t('bid.prompt-open')
  return wild.value ? t('bid.prompt-wild') : t('bid.prompt-plain')
})
</script>

<template>
  <Tray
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
        {{ t('bid.rolled', { rolled: view.rolled.length, of: withDice(view.seats).length }) }}
      </p>
      <ShakeButton quiet />
    </template>
    <Guarded v-else :key="game.turn" :choices="calls" @confirm="act({ type: $event.type })">
      <BidPicker v-if="onTurn" v-model="picked" :view @bid="act({ type: 'bid', ...$event })" />
    </Guarded>
  </div>
</template>
