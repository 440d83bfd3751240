<script setup lang="ts">
import { computed, ref } from 'vue'
import { useI18n } from 'vue-i18n'
import { diceOf, isBash, scoresAbove, TWENTY_ONE } from '#shared/games/bash/scores'
import type { Look } from '#shared/looks'
import Said from '#ui/games/bash/Claim.vue'
import { scoreWords } from '#ui/games/bash/words'
import Button from '#ui/kit/Button.vue'
import PeekTray from '../../../cup/PeekTray.vue'
import Ladder from '../../../games/bash/Ladder.vue'
import ScorePicker from '../../../games/bash/ScorePicker.vue'
import Coach from '../../Coach.vue'
import PracticeChallenge from '../../PracticeChallenge.vue'
import PracticeRoll from '../../PracticeRoll.vue'
import ShownHand from '../../ShownHand.vue'

defineProps<{ look: Look }>()
defineEmits<{ done: [] }>()

// The coach's lines quote these scores.
const OPENING = 43
const OWN_ROLL = 41
const BLUFF = 55
const COACH_ROLL = 62

const { t } = useI18n()

type Step = 'ladder' | 'believe' | 'roll' | 'peek' | 'bluff' | 'tooHigh' | 'challenge' | 'reveal'
const step = ref<Step>('ladder')
const peeked = ref(false)

const score = computed(() => (['challenge', 'reveal'].includes(step.value) ? BLUFF : OPENING))
const claiming = computed(() => step.value === 'bluff' || step.value === 'tooHigh')

function claim(picked: number): void {
  step.value = isBash(picked) || picked === TWENTY_ONE ? 'tooHigh' : 'challenge'
}
</script>

<template>
  <Coach
    :line="t(`practice.bash.${step}`)"
    :mood="step === 'reveal' ? 'busted' : step === 'challenge' ? 'smug' : 'idle'"
    :caption="t('table.says', { name: t('practice.coach') })"
  >
    <template #said><Said :said="{ score }" /></template>
  </Coach>
  <PracticeRoll v-if="step === 'roll'" :player="{ look }" @rolled="step = 'peek'" />
  <template v-else-if="step === 'peek'">
    <PeekTray :hand="diceOf(OWN_ROLL)" linger @peek="peeked = true" />
    <Button kind="primary" class="main" :disabled="!peeked" @click="step = 'bluff'">
      {{ t('play.next') }}
    </Button>
  </template>
  <ScorePicker
    v-else-if="claiming"
    :scores="scoresAbove(OPENING, false)"
    :standing="OPENING"
    verb="bash.claim"
    @pick="claim"
  />
  <template v-else-if="step === 'reveal'">
    <ShownHand
      :dice="diceOf(COACH_ROLL).map((face) => ({ face, counts: 'match' }))"
      :name="t('practice.coach')"
    />
    <Button kind="primary" class="main" @click="$emit('done')">{{ t('practice.ready') }}</Button>
  </template>
  <template v-else>
    <Ladder :score />
    <Button v-if="step === 'ladder'" kind="primary" class="main" @click="step = 'believe'">
      {{ t('play.next') }}
    </Button>
    <Button v-else-if="step === 'believe'" kind="primary" class="main" @click="step = 'roll'">
      {{ t('bash.believe') }}
    </Button>
    <PracticeChallenge v-else :look :said="scoreWords(BLUFF, t)" @confirm="step = 'reveal'" />
  </template>
</template>
