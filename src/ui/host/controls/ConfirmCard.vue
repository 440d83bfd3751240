<script setup lang="ts">
import { useId } from 'vue'
import { useI18n } from 'vue-i18n'
import type { Question } from '../host'

defineProps<{ question: Question }>()
defineEmits<{ answer: [yes: boolean] }>()

const { t } = useI18n()
const id = useId()
</script>

<template>
  <div
    class="confirm felt"
    role="alertdialog"
    :aria-labelledby="id"
    :aria-describedby="`${id}-why`"
  >
    <h2 :id class="display">{{ question.title }}</h2>
    <p :id="`${id}-why`">{{ question.consequence }}</p>
    <div class="row">
      <button class="button" @click="$emit('answer', false)">{{ t('host.cancel') }}</button>
      <!-- The second click of a double click lands here, and is not an answer. -->
      <button class="button danger" @click="$event.detail < 2 && $emit('answer', true)">
        {{ question.verb }}
      </button>
    </div>
  </div>
</template>

<style scoped>
.confirm {
  display: grid;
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

h2 {
  font-size: 1.7em;
  overflow-wrap: anywhere;
}

.row {
  justify-content: center;
}

.button:not(.danger) {
  background: var(--panel);
}
</style>
