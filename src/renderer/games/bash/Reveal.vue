<script setup lang="ts">
import { computed, watch } from 'vue'
import { useI18n } from 'vue-i18n'
import { scoreOf } from '#shared/games/bash/scores'
import type { BashReveal } from '#shared/games/bash/view'
import { REVEAL_BEATS } from '#shared/pace'
import type { GameMessage } from '#shared/protocol/game'
import Cup from '#ui/Cup.vue'
import Die from '#ui/Die.vue'
import { LIFTS } from '#ui/games/bash/game'
import { scoreWords } from '#ui/games/bash/words'
import { useSound } from '#ui/sound/sound'
import RevealFrame from '../../reveal/RevealFrame.vue'
import { useNight } from '../../stores/night'
import Ladder from './Ladder.vue'

defineOptions({ inheritAttrs: false })
const { game, reveal, progress } = defineProps<{
  game: GameMessage<'bash'>
  reveal: BashReveal
  progress: number
}>()

const { t } = useI18n()
const night = useNight()
const sound = useSound()

const hand = computed(() => reveal.hands[reveal.claim.player])
const lifted = computed(() => (hand.value ? LIFTS.filter((at) => at <= progress).length : 0))
const thrown = computed(() =>
  hand.value && progress >= REVEAL_BEATS.verdict ? scoreOf(hand.value) : undefined,
)
const claimed = computed(() => scoreWords(reveal.claim.score, t))

watch(lifted, (dice) => sound.play('count', dice / LIFTS.length))
</script>

<template>
  <RevealFrame :game :reveal :speaker="reveal.claim.player" :progress>
    <template #said
      ><span class="display">{{ claimed }}</span></template
    >
    <div class="throw">
      <span v-for="(at, nth) in LIFTS" :key="at" class="covered">
        <Die v-if="nth < lifted" :face="hand?.[nth]" data-thrown />
        <Cup
          class="cover"
          data-layout="ignore"
          :look="night.player(reveal.claim.player).look"
          :state="nth < lifted ? 'lifted' : 'resting'"
        />
      </span>
    </div>
    <Ladder :claimed="reveal.claim.score" :thrown />
    <template #suspense>{{ t('bash.isIt', { claimed }) }}</template>
  </RevealFrame>
</template>

<style scoped>
.throw {
  display: flex;
  gap: 30px;
  justify-content: center;
  height: 116px;
  font-size: 96px;
}

.covered {
  position: relative;
  display: flex;
  width: 1em;
}

.cover {
  position: absolute;
  top: -6px;
  left: -9px;
  font-size: 114px;
}
</style>
