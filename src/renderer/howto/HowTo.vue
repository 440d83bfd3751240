<script setup lang="ts">
import { useTimeoutFn } from '@vueuse/core'
import { computed, ref } from 'vue'
import { useI18n } from 'vue-i18n'
import type { GameId } from '#shared/games/index'
import Button from '#ui/kit/Button.vue'
import { tvGame } from '../games/index'
import { useSpoken } from '../stores/announcer'

const LESSON_MS = 33_000

/** A game in half a minute. It runs by itself until someone turns a page by hand. */
const { game } = defineProps<{ game: GameId }>()
const emit = defineEmits<{ done: [] }>()

const { t } = useI18n()

const steps = tvGame(game).messages.lesson
const stepMs = LESSON_MS / steps.length
const at = ref(0)
const caption = computed(() => t(steps[at.value] ?? ''))

const timer = useTimeoutFn(() => {
  turn(1)
  timer.start()
}, stepMs)

function turn(by: number): void {
  if (at.value + by === steps.length) emit('done')
  else at.value = Math.max(0, at.value + by)
}

function turnByHand(by: number): void {
  timer.stop()
  turn(by)
}

useSpoken(() => caption.value)
</script>

<template>
  <div class="how-to">
    <div class="scene felt" aria-hidden="true">
      <component :is="tvGame(game).Lesson" :step="at" />
    </div>
    <div class="caption" aria-live="polite">
      <p :key="at" class="rise">{{ caption }}</p>
    </div>
    <div class="controls">
      <Button class="page" kind="primary" @click="turnByHand(1)">
        {{ at === steps.length - 1 ? t('howTo.done') : t('play.next') }}
      </Button>
      <div
        class="steps"
        role="img"
        :aria-label="t('howTo.step', { step: at + 1, of: steps.length })"
      >
        <span v-for="(step, nth) in steps" :key="step">
          <i
            v-if="nth <= at"
            :style="{
              animationDuration: nth === at && timer.isPending.value ? `${stepMs}ms` : '0s',
            }"
          />
        </span>
      </div>
      <Button class="page" :aria-disabled="at === 0" @click="turnByHand(-1)">
        {{ t('kit.back') }}
      </Button>
    </div>
  </div>
</template>

<style scoped>
.how-to {
  display: grid;
  grid-template: 560px 116px auto / 1600px;
  gap: var(--gap);
}

.scene {
  display: grid;
  place-items: center;
  border: calc(var(--stroke) * 2) solid var(--wood);
  border-radius: var(--radius-speech);
  box-shadow: 0 0 0 var(--stroke) var(--ink);
  color: var(--ivory);
}

.caption {
  align-self: center;
  padding: 0 var(--space-7);
  color: var(--text);
  font-size: var(--tv-3);
  text-align: center;
  text-wrap: balance;
}

.controls,
.steps {
  display: flex;
  gap: var(--space-3);
  align-items: center;
}

.controls {
  flex-direction: row-reverse;
  justify-content: space-between;
}

.page {
  min-width: 240px;
}

.steps span {
  width: 110px;
  overflow: hidden;
  border: 3px solid var(--ink);
  border-radius: var(--radius-card);
  background: var(--socket);
}

i {
  display: block;
  height: 14px;
  background: var(--brass);
  transform-origin: left;
  animation: fill linear;
}

@keyframes fill {
  from {
    transform: scaleX(0);
  }
}
</style>
