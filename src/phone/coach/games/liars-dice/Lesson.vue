<script setup lang="ts">
import { computed, ref } from 'vue'
import { useI18n } from 'vue-i18n'
import { bidOdds } from '#shared/games/liars-dice/odds'
import type { Bid } from '#shared/games/liars-dice/view'
import type { Look } from '#shared/looks'
import Said from '#ui/games/liars-dice/Bid.vue'
import { bidWords } from '#ui/games/liars-dice/words'
import Button from '#ui/kit/Button.vue'
import PeekTray from '../../../cup/PeekTray.vue'
import BidPicker from '../../../games/liars-dice/BidPicker.vue'
import { percent } from '../../../games/seat'
import Coach from '../../Coach.vue'
import PracticeChallenge from '../../PracticeChallenge.vue'
import PracticeRoll from '../../PracticeRoll.vue'
import ShownHand from '../../ShownHand.vue'
import OneThird from './OneThird.vue'
import { asSixes, COACH_HAND, OPENING, OVERBID, OWN_HAND, TO_RAISE } from './script'

defineProps<{ look: Look }>()
defineEmits<{ done: [] }>()

const { t, locale } = useI18n()

const step = ref<'roll' | 'peek' | 'wilds' | 'raise' | 'challenge' | 'reveal'>('roll')
const peeked = ref(false)
const picked = ref<Bid | null>(null)
const longShot = ref<{ bid: Bid; holds: number } | null>(null)

const standing = computed(() => (['wilds', 'raise'].includes(step.value) ? OPENING : OVERBID))
const bidding = computed(() => step.value !== 'roll' && step.value !== 'peek')
const labels = computed(() => ['six', 'wild', 'noHelp'].map((die) => t(`practice.dice.${die}`)))

const line = computed(() => {
  if (!longShot.value) return t(`practice.dice.${step.value}`)
  const { bid, holds } = longShot.value
  return t('practice.dice.longShot', {
    bid: bidWords(bid, t),
    chance: percent(holds, locale.value),
  })
})

/** Any raise that is likelier than not will do. */
function raise(bid: Bid): void {
  const { holds } = bidOdds(TO_RAISE, OWN_HAND, bid)
  longShot.value = holds < 0.5 ? { bid, holds } : null
  if (!longShot.value) step.value = 'challenge'
}
</script>

<template>
  <Coach
    :line
    :mood="step === 'reveal' ? 'busted' : step === 'challenge' ? 'smug' : 'idle'"
    :caption="bidding ? t('liars-dice.says', { name: t('practice.coach') }) : undefined"
  >
    <template #said><Said :said="standing" /></template>
    <OneThird v-if="step === 'raise'" />
  </Coach>
  <PracticeRoll v-if="step === 'roll'" :player="{ look }" @rolled="step = 'peek'" />
  <template v-else-if="step === 'peek'">
    <PeekTray :hand="OWN_HAND" wild-ones linger @peek="peeked = true" />
    <Button kind="primary" class="main" :disabled="!peeked" @click="step = 'wilds'">
      {{ t('play.next') }}
    </Button>
  </template>
  <template v-else-if="step === 'reveal'">
    <ShownHand :dice="asSixes(COACH_HAND)" :name="t('practice.coach')" />
    <ShownHand :dice="asSixes(OWN_HAND)" :name="t('practice.yours')" />
    <Button kind="primary" class="main" @click="$emit('done')">{{ t('practice.ready') }}</Button>
  </template>
  <template v-else>
    <ShownHand :dice="asSixes(OWN_HAND)" :name="t('practice.yours')" :labels />
    <Button v-if="step === 'wilds'" kind="primary" class="main" @click="step = 'raise'">
      {{ t('play.next') }}
    </Button>
    <div v-else-if="step === 'raise'" class="stack">
      <p class="coach">{{ t('practice.dice.tryIt') }}</p>
      <BidPicker v-model="picked" :view="TO_RAISE" @bid="raise" />
    </div>
    <PracticeChallenge v-else :look :said="bidWords(OVERBID, t)" @confirm="step = 'reveal'" />
  </template>
</template>
