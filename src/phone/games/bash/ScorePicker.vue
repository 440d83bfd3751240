<script setup lang="ts">
import { ref } from 'vue'
import { diceOf, isBash, SCORES, TWENTY_ONE } from '#shared/games/bash/scores'
import { scoreWords } from '#ui/games/bash/words'
import Icon from '#ui/Icon.vue'
import Button from '#ui/kit/Button.vue'

/**
 * Every score keeps its place all night, and `scores` are those that can be picked. It is never told
 * the roll, so the truth and a bluff look the same and take the same taps.
 */
defineProps<{ scores: readonly number[]; standing?: number; verb: 'bash.claim' | 'bash.pass-as' }>()
defineEmits<{ pick: [score: number] }>()

const picked = ref<number | null>(null)

/** Its row, from the top: 21, the doubles, the sixties, the fifties, the rest. */
function rungOf(score: number): number {
  if (score === TWENTY_ONE) return 1
  return isBash(score) ? 2 : Math.min(5, 9 - diceOf(score)[0])
}
</script>

<template>
  <div class="picker">
    <div class="scores" role="group" :aria-label="$t('bash.pick')">
      <component
        :is="scores.includes(score) ? 'button' : 'span'"
        v-for="score in SCORES"
        :key="score"
        class="score display"
        :class="{ bash: isBash(score), highest: score === TWENTY_ONE, here: score === standing }"
        :style="{ '--rung': rungOf(score) }"
        v-bind="
          scores.includes(score)
            ? {
                class: 'key',
                'aria-label': scoreWords(score, $t),
                'aria-pressed': picked === score,
                onClick: () => (picked = score),
              }
            : { 'aria-hidden': true }
        "
      >
        <template v-if="score === TWENTY_ONE">
          <Icon name="crown" />{{ score }}<small>{{ $t('bash.top') }}</small>
        </template>
        <template v-else>{{ scoreWords(score, $t) }}</template>
      </component>
    </div>
    <div class="row">
      <slot />
      <Button
        kind="primary"
        class="main"
        :disabled="!picked"
        @click="picked && $emit('pick', picked)"
      >
        {{ picked ? $t(verb, { score: scoreWords(picked, $t) }) : $t('bash.pick') }}
      </Button>
    </div>
  </div>
</template>

<style scoped>
.picker {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--gap);
}

.scores {
  display: grid;
  grid-auto-rows: 1fr;
  grid-template-columns: repeat(6, minmax(0, 1fr));
  gap: var(--space-1);
}

.score {
  --rung: auto;
  display: flex;
  grid-row: var(--rung);
  gap: var(--gap);
  align-items: center;
  justify-content: center;
  font-size: var(--phone-3);
  line-height: 1;
}

.key {
  min-height: clamp(44px, 6.4vh, 56px);
}

span {
  color: var(--wall-edge);
}

span.here {
  color: var(--player-light, var(--sky));
}

/* The wide space breaks "Bash 3" over two lines. */
.bash {
  font-size: var(--phone-1);
  word-spacing: 2em;
}

.highest {
  grid-column: 1 / -1;
}

small {
  font-family: var(--font-text);
  font-size: var(--phone-1);
}

.row {
  flex-wrap: nowrap;
  align-items: stretch;
}

.row > .main:disabled {
  font-size: var(--text-body);
  opacity: 1;
}

/* Four rows in place of five, where the height is short or a tablet's table needs it. */
@media (max-width: 300px), (max-height: 540px), (min-width: 700px) {
  .scores {
    grid-template-columns: repeat(auto-fill, minmax(max(44px, 15%), 1fr));
  }

  .score {
    grid-row: auto;
  }

  .highest {
    grid-column: span 2;
  }

  small {
    display: none;
  }
}
</style>
