<script setup lang="ts">
import { useDocumentVisibility } from '@vueuse/core'
import { computed, ref, watch } from 'vue'
import { useI18n } from 'vue-i18n'
import { rollDice } from '#main/engine/index'
import { diceOf, scoreOf, TWENTY_ONE } from '#shared/games/bash/scores'
import Cup from '#ui/cast/Cup.vue'
import Die from '#ui/Die.vue'
import { scoreWords } from '#ui/games/bash/words'
import Button from '#ui/kit/Button.vue'
import { useThrow } from '../../../phone/cup/throw'
import { useSensor } from '../../../phone/motion/sensor'
import { HOUSE_LOOK } from '../../../phone/parts/house-look'
import ShakeButton from '../../../phone/parts/ShakeButton.vue'
import { useSheets } from '../../../phone/stores/sheets'
import { random } from '../../random'
import { useKeptHand } from '../kept-hand'

/** Clear arms one throw. Once the dice have settled, nothing but the next Clear moves them. */
const UNTHROWN = ['?', '?'] as const

const { t } = useI18n()
const sensor = useSensor()
const sheets = useSheets()
const hand = useKeptHand('bash')

const covered = ref(hand.value !== null)
watch(useDocumentVisibility(), () => (covered.value = hand.value !== null))

const { rattling, touch } = useThrow(
  () => hand.value === null && !sheets.current,
  () => (hand.value = rollDice(UNTHROWN.length, random)),
)

const score = computed(() => (hand.value && !covered.value ? scoreOf(hand.value) : null))
const headline = computed(() => {
  if (score.value) return scoreWords(score.value, t)
  if (covered.value) return t('bare.covered')
  return sensor.state === 'on' ? t('bare.shake') : t('bare.swipe')
})

function clear(): void {
  hand.value = null
  covered.value = false
}
</script>

<template>
  <div class="screen">
    <div class="backdrop felt" />
    <button
      class="middle"
      :class="{ rattling }"
      :aria-label="t('tray.roll')"
      :aria-disabled="hand !== null"
      v-on="touch"
      @contextmenu.prevent
    >
      <Cup v-if="covered" :player="{ look: HOUSE_LOOK }" mood="smug" />
      <span v-else :key="score ?? 0" class="pair" :class="{ pop: score }" data-layout="ignore">
        <Die
          v-for="(face, nth) in score ? diceOf(score) : UNTHROWN"
          :key="nth"
          :face
          :data-face="score ? face : undefined"
        />
      </span>
    </button>
    <div class="controls">
      <div class="headline" role="status">
        <h1 class="display cut" :class="{ score }">{{ headline }}</h1>
        <p v-if="score === TWENTY_ONE">{{ t('bash.top') }}</p>
      </div>
      <div class="aside">
        <Button v-if="hand" small @click="covered = !covered">
          {{ covered ? t('bare.look') : t('bare.cover') }}
        </Button>
        <ShakeButton v-else quiet />
      </div>
      <Button kind="primary" class="main" @click="clear">{{ t('bare.clear') }}</Button>
    </div>
  </div>
</template>

<style scoped>
.screen {
  --control: var(--felt-dark);
  --control-edge: var(--ink);
  --text-quiet: var(--ivory);
  --size: min(46vw, 50vh - 168px);
}

.backdrop::after {
  content: '';
  position: absolute;
  inset: var(--space-1);
  border: 2px dashed var(--brass);
  border-radius: var(--radius-card);
  opacity: 0.4;
}

.screen > .middle {
  padding: 0;
  overflow: visible;
  font-size: var(--size);
  touch-action: none;
}

.pair {
  display: flex;
  flex-direction: column;
}

.die {
  --lean: -4deg;
  filter: drop-shadow(0 0.05em 0 var(--felt-dark));
  transform: translateX(-9%) rotate(var(--lean));
}

.die + .die {
  --lean: 4deg;
  transform: translate(9%, 4%) rotate(var(--lean));
}

.rattling .die {
  animation: rattle 0.14s ease-in-out infinite alternate;
}

.rattling .die + .die {
  animation-duration: 0.17s;
}

/* These two keep their height, so that the dice and Clear never move. */
.headline {
  display: flex;
  gap: var(--gap);
  align-items: center;
  justify-content: center;
  min-height: var(--text-huge);
}

.aside {
  display: grid;
  place-content: center;
  min-height: var(--target);
}

h1 {
  font-size: var(--text-heading);
}

.score {
  font-size: var(--text-huge);
  line-height: 1;
}

@keyframes rattle {
  to {
    transform: translateY(-5%) rotate(calc(var(--lean) * -3));
  }
}

@media (min-width: 500px) and (max-height: 540px) {
  .screen {
    --size: min(21vw, 55vh);
  }

  .pair {
    flex-direction: row;
    gap: 0;
  }

  .die,
  .die + .die {
    transform: rotate(var(--lean));
  }
}
</style>
