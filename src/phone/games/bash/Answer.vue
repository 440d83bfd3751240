<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import { passable } from '#shared/games/bash/moves'
import type { GameMessage } from '#shared/protocol/game'
import { scoreWords } from '#ui/games/bash/words'
import ConfirmButtons from '../../parts/ConfirmButtons.vue'
import { useSeat } from '../seat'
import ScorePicker from './ScorePicker.vue'

/** The start of a turn: believe the standing claim, or do something about it. */
const props = defineProps<{ game: GameMessage<'bash'>; player: string }>()
const passing = defineModel<boolean>('passing', { required: true })

const { t } = useI18n()
const { may, act, challenge } = useSeat<'bash'>(props, ['clear', 'roll'])

const passes = computed(() => passable(props.game.public))
const calls = computed(() => {
  const { claim } = props.game.public
  if (!claim) return []
  return [
    { label: t('bash.give-up'), question: t('bash.pay'), type: 'give-up' as const },
    { ...challenge(scoreWords(claim.score, t)), type: 'challenge' as const },
  ].filter(({ type }) => may({ type }))
})
</script>

<template>
  <ScorePicker
    v-if="passing"
    :scores="passes"
    verb="bash.pass-as"
    @pick="act({ type: 'pass', score: $event })"
  >
    <button class="button" @click="passing = false">{{ t('kit.cancel') }}</button>
  </ScorePicker>
  <ConfirmButtons v-else :choices="calls" @confirm="act({ type: $event.type })">
    <button v-if="may({ type: 'clear' })" class="button primary" @click="act({ type: 'clear' })">
      {{ game.public.claim ? t('bash.believe') : t('bash.clear') }}
    </button>
    <button v-if="passes.length > 0" class="button" @click="passing = true">
      {{ t('bash.pass') }}
    </button>
  </ConfirmButtons>
</template>
