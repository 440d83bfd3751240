<script setup lang="ts">
import { useTimeoutFn } from '@vueuse/core'
import { computed, ref } from 'vue'
import { useI18n } from 'vue-i18n'
import type { GameId } from '#shared/games/index'
import { tvGame } from '../games/index'
import { useCommentary } from '../stores/announcer'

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

useCommentary(() => caption.value)
</script>

<template>
  <div class="how-to">
    <div class="scene felt centre-grid" aria-hidden="true">
      <component :is="tvGame(game).Lesson" :step="at" />
    </div>
    <div class="caption" aria-live="polite">
      <p :key="at" class="rise">{{ caption }}</p>
    </div>
    <div class="controls flex-row">
      <button class="button primary" @click="turnByHand(1)">
        {{ at === steps.length - 1 ? t('howTo.done') : t('play.next') }}
      </button>
      <div
        class="steps flex-row"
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
      <button class="button" :aria-disabled="at === 0" @click="turnByHand(-1)">
        {{ t('kit.back') }}
      </button>
    </div>
  </div>
</template>

<style scoped>
.how-to {
  display: grid;
  grid-template: 540px 130px auto / 1600px;
  gap: 20px;
}

.scene {
  border-radius: 70px;
}

.caption {
  align-self: center;
  padding: 0 60px;
  font-size: 46px;
  text-align: center;
  text-wrap: balance;
}

.controls,
.steps {
  gap: 12px;
}

.controls {
  flex-direction: row-reverse;
  justify-content: space-between;
}

.button {
  min-width: 240px;
}

.steps span {
  width: 110px;
  overflow: hidden;
  border-radius: 6px;
  background: var(--wood-light);
}

.steps span,
i {
  display: block;
  height: 12px;
}

i {
  background: var(--brass);
  transform-origin: left;
  animation: grow linear;
}
</style>
