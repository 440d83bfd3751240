<script setup lang="ts">
import { ref } from 'vue'
import { isBash, TWENTY_ONE } from '#shared/games/bash/scores'
import { scoreWords } from '#ui/games/bash/words'

/** It is never told the throw, so the truth and a bluff look the same and take the same taps. */
defineProps<{ scores: readonly number[]; verb: 'bash.announce' | 'bash.pass-as' }>()
defineEmits<{ pick: [score: number] }>()

const picked = ref<number | null>(null)
</script>

<template>
  <div
    class="scores"
    :class="{ few: scores.length <= 7 }"
    role="group"
    :aria-label="$t('bash.pick')"
  >
    <button
      v-for="score in scores"
      :key="score"
      class="button"
      :class="{ bash: isBash(score), highest: score === TWENTY_ONE }"
      :aria-label="scoreWords(score, $t)"
      :aria-pressed="picked === score"
      @click="picked = score"
    >
      {{ scoreWords(score, $t) }}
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
      {{ picked ? $t(verb, { score: scoreWords(picked, $t) }) : $t('bash.pick') }}
    </button>
  </div>
</template>

<style scoped>
.scores {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(max(44px, 15%), 1fr));
  gap: 4px;
}

.few {
  grid-template-columns: repeat(auto-fill, minmax(max(3em, 22%), 1fr));
}

.scores .button {
  min-width: 44px;
  min-height: max(44px, 6.5vh);
  padding: 0;
  line-height: 1;
}

/* The wide space breaks "Bash 3" over two lines. */
.bash {
  color: var(--brass);
  font-size: max(14px, 3.9vmin);
  word-spacing: 2em;
}

.highest {
  grid-column: span 2;
  color: var(--brass);
}

.scores:not(.few) .highest {
  grid-column: span 3;
}

.few .bash {
  font-size: 1em;
  word-spacing: normal;
}

.wide:disabled {
  border-style: dashed;
  opacity: 0.75;
}
</style>
