<script setup lang="ts">
import { useMediaQuery } from '@vueuse/core'
import { computed, ref } from 'vue'
import { useI18n } from 'vue-i18n'
import { announceable, passable } from '#shared/games/bash/moves'
import { chanceOf } from '#shared/games/bash/scores'
import type { GameMessage } from '#shared/protocol/game'
import { scoreWords } from '#ui/games/bash/words'
import Button from '#ui/kit/Button.vue'
import { usePreferences } from '../../stores/preferences'
import CallSlider from '../../table/CallSlider.vue'
import TableButton from '../../table/TableButton.vue'
import TableView from '../../table/TableView.vue'
import { percent, useSeat } from '../seat'
import Ladder from './Ladder.vue'
import ScorePicker from './ScorePicker.vue'

/** The start of a turn: believe the standing claim, or do something about it. */
const props = defineProps<{ game: GameMessage<'bash'>; player: string }>()

const { t, locale } = useI18n()
const { hinting, may, act, challenge } = useSeat<'bash'>(props, ['clear', 'roll'])
const preferences = usePreferences()

const passing = ref(false)
const claim = computed(() => props.game.public.claim)
const passes = computed(() => passable(props.game.public))
const scores = computed(() => announceable(props.game.public))
const score = computed(() => claim.value && scoreWords(claim.value.score, t))

const tallPhone = useMediaQuery('(min-height: 800px)')
/** Whether the claimant's cup has room to stand under its bubble. */
const roomy = computed(() => {
  if (passing.value || preferences.largeText) return false
  return tallPhone.value || (passes.value.length === 0 && !may({ type: 'give-up' }))
})

const follows = computed(() => {
  if (!score.value) return t('bash.prompt-open')
  return t(props.game.public.rules.ties ? 'bash.then-match' : 'bash.then-beat', {
    score: score.value,
  })
})
</script>

<template>
  <div class="screen play seated">
    <TableView :game :company="!claim" :tall="roomy" />
    <template v-if="passing">
      <p class="own coach">{{ t('bash.prompt-pass') }}</p>
      <ScorePicker
        class="controls"
        :scores="passes"
        :standing="claim?.score"
        verb="bash.pass-as"
        @pick="act({ type: 'pass', score: $event })"
      >
        <Button small @click="passing = false">{{ t('kit.cancel') }}</Button>
      </ScorePicker>
    </template>
    <template v-else>
      <div v-if="score" :key="game.turn" class="calls">
        <CallSlider v-bind="challenge(score)" @confirm="act({ type: 'challenge' })" />
        <CallSlider
          v-if="may({ type: 'give-up' })"
          :shout="t('bash.give-up')"
          :prompt="game.public.chips ? t('bash.slide-chip') : t('bash.slide-give-up')"
          :question="game.public.chips ? t('bash.pay-chip') : t('bash.pay')"
          @confirm="act({ type: 'give-up' })"
        />
      </div>
      <Ladder v-if="claim" class="own" :score="claim.score" />
      <TableButton :game />
      <div class="controls">
        <p v-if="scores.length === 0" class="coach">{{ t('game.bash.refusal.top-score') }}</p>
        <p v-else-if="hinting && claim" class="coach">
          {{ t('bash.hint', { chance: percent(chanceOf(scores), locale) }) }}
        </p>
        <Button v-if="passes.length > 0" @click="passing = true">{{ t('bash.pass') }}</Button>
        <Button
          v-if="may({ type: 'clear' })"
          kind="primary"
          class="main believe"
          :aria-label="claim ? t('bash.believe') : t('bash.pick-up')"
          aria-describedby="follows"
          @click="act({ type: 'clear' })"
        >
          {{ claim ? t('bash.believe') : t('bash.pick-up') }}
          <small id="follows">{{ follows }}</small>
        </Button>
      </div>
    </template>
  </div>
</template>

<style scoped>
.kit-button.believe {
  flex-direction: column;
  gap: 0;
  min-height: clamp(56px, 11.5vh, 96px);
}

small {
  font-family: var(--font-text);
  font-size: var(--text-small);
}

.own {
  align-self: stretch;
}
</style>
