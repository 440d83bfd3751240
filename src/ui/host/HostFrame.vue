<script setup lang="ts">
import { toRef } from 'vue'
import { useHub } from '../connection/hub'
import { useWords } from '../i18n/words'
import Drilldown from '../kit/Drilldown.vue'
import Toast from '../kit/Toast.vue'
import { provideHost } from './host'
import PendingQuestion from './PendingQuestion.vue'

/** Gives the controls inside it their sender, and shows its question and its refusal. */
const { wide } = defineProps<{ wide?: boolean }>()
const emit = defineEmits<{ done: [] }>()

const hub = useHub()
const words = useWords()
const { refusal, question, answer, setField } = provideHost(hub, {
  wide: toRef(() => wide),
  done: () => emit('done'),
})

function noteField({ target }: Event): void {
  setField((target as Element).closest('form')?.querySelector('[data-text-field]') ?? null)
}
</script>

<template>
  <div
    class="host-frame kit"
    :class="{ wide }"
    @click.capture="noteField"
    @submit.capture="noteField"
    @focusin.capture="noteField"
    @focusout.capture="noteField"
  >
    <Drilldown v-if="hub.room.value?.desk" :open="question !== null" @back="answer('cancel')">
      <slot />
      <template #subpage><PendingQuestion /></template>
    </Drilldown>
    <Toast v-if="refusal && !refusal.field" class="refusal">
      {{ words.refusal(refusal.reason) }}
    </Toast>
  </div>
</template>

<style scoped>
.host-frame {
  min-width: 0;
}

.refusal {
  position: sticky;
  bottom: var(--gap);
  margin-top: var(--gap);
}

.wide {
  position: relative;
  display: grid;
  width: 1728px;
  height: 830px;
  grid-template: 100% / 100%;
}

.wide > .refusal {
  position: absolute;
  inset: auto 5% calc(var(--space-6) * -1) 25%;
  padding-block: var(--space-1);
  font-size: var(--text-small);
}
</style>
