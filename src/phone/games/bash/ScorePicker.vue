<script setup lang="ts">
import { ref } from 'vue'
import { diceOf, isBash, TWENTY_ONE } from '#shared/games/bash/scores'
import { useWords } from '#ui/i18n/words'

/** It is never told the throw, so the truth and a bluff look the same and take the same taps. */
defineProps<{ scores: readonly number[]; verb: 'claim.announce' | 'claim.pass-as' }>()
defineEmits<{ pick: [score: number] }>()

const words = useWords()
const picked = ref<number | null>(null)
</script>

<template>
  <div
    class="scores"
    :class="{ few: scores.length <= 8 }"
    role="group"
    :aria-label="$t('claim.pick')"
  >
    <button
      v-for="score in scores"
      :key="score"
      class="button"
      :class="{ high: isBash(score) || score === TWENTY_ONE }"
      :aria-label="words.score(score)"
      :aria-pressed="picked === score"
      @click="picked = score"
    >
      {{ isBash(score) ? words.score(score) : diceOf(score).join('') }}
    </button>
  </div>
  <div class="row">
    <slot />
    <button
      class="button wide"
      :class="{ primary: picked }"
      :disabled="!picked"
      @click="picked && $emit('pick', picked)"
    >
      {{ picked ? $t(verb, { score: words.score(picked) }) : $t('claim.pick') }}
    </button>
  </div>
</template>

<style scoped>
.scores {
  display: grid;
  grid-template-columns: repeat(6, 1fr);
  gap: 4px;
}

.few {
  grid-template-columns: repeat(4, 1fr);
}

.scores .button {
  min-width: 44px;
  min-height: max(44px, 6.5vh);
  padding: 0;
  line-height: 1;
}

.high {
  color: var(--brass);
  font-size: min(1em, max(14px, 4.2vmin));
}

.wide:disabled {
  border-style: dashed;
  opacity: 0.75;
}
</style>
