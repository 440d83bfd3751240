<script setup lang="ts">
import { useId } from 'vue'
import { useI18n } from 'vue-i18n'
import type { Choice, Question } from '../orders'
import Checklist from './Checklist.vue'

defineProps<{ question: Question }>()
defineEmits<{ answer: [choice: Choice] }>()

const { t } = useI18n()
const id = useId()
</script>

<template>
  <div
    class="confirm felt"
    :class="{ listing: question.checklist }"
    role="alertdialog"
    :aria-labelledby="id"
    :aria-describedby="`${id}-why`"
  >
    <h2 :id class="display">{{ question.title }}</h2>
    <p :id="`${id}-why`">{{ question.consequence }}</p>
    <Checklist v-if="question.checklist" :list="question.checklist" />
    <div class="answers">
      <button class="button" @click="$emit('answer', 'cancel')">
        {{ t('kit.cancel') }}
      </button>
      <button
        v-if="question.alternative"
        class="button danger"
        @click="$emit('answer', 'alternative')"
      >
        {{ question.alternative.verb }}
      </button>
      <button class="button danger" @click="$emit('answer', 'confirm')">{{ question.verb }}</button>
    </div>
  </div>
</template>

<style scoped>
.confirm {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 1em;
  padding: 1.4em 1.1em;
  text-align: center;
}

.wide .confirm {
  width: 32em;
  max-width: 100%;
  margin: auto;
  padding: 2em;
  font-size: 1.25em;
}

.wide .listing {
  gap: 0.7em;
  width: 100%;
  padding: 1em;
  font-size: 1em;
}

h2 {
  font-size: 1.7em;
  overflow-wrap: anywhere;
}

.answers {
  display: flex;
  flex-wrap: wrap;
  gap: 0.5em;
  justify-content: center;
}

.button:not(.danger) {
  background: var(--panel);
}
</style>
