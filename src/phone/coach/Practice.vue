<script setup lang="ts">
import { computed, ref } from 'vue'
import { GAME_IDS, type GameId } from '#shared/games/index'
import type { Look } from '#shared/looks'
import Cup from '#ui/cast/Cup.vue'
import { useWords } from '#ui/i18n/words'
import Button from '#ui/kit/Button.vue'
import Coach from './Coach.vue'
import { coachGame } from './games/index'
import { useCoachWords } from './words'

/** A scripted round of either game, beginning with `first`. Nothing here talks to the hub. */
const { first } = defineProps<{ first: GameId; look: Look }>()
defineEmits<{ done: [] }>()

const ready = useCoachWords()
const words = useWords()

const game = ref<GameId | null>(first)
const learnt = ref<GameId[]>([])
const games = computed(() => GAME_IDS.filter((each) => !learnt.value.includes(each)))

function finish(lesson: GameId): void {
  learnt.value.push(lesson)
  game.value = null
}
</script>

<template>
  <div v-if="ready" class="practice">
    <component :is="coachGame(game).Lesson" v-if="game" :look @done="finish(game)" />
    <template v-else>
      <Coach :line="$t('practice.end')" mood="laugh" />
      <Cup class="pupil" :player="{ look }" mood="smug" />
      <div class="stack">
        <Button v-for="each in games" :key="each" @click="game = each">
          {{ $t('practice.other', { game: words.game(each) }) }}
        </Button>
        <Button kind="primary" class="main" @click="$emit('done')">{{ $t('done') }}</Button>
      </div>
    </template>
  </div>
</template>

<style scoped>
.practice {
  --gap-large: var(--gap);
  display: flex;
  flex-direction: column;
  gap: var(--gap);
  justify-content: space-between;
  min-height: 100%;
  text-align: center;
}

.pupil {
  --size: 19vh;
  align-self: center;
  font-size: var(--size);
}
</style>
