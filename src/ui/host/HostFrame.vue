<script setup lang="ts">
import { toRef } from 'vue'
import { useHub } from '../connection/hub'
import { useWords } from '../i18n/words'
import ConfirmCard from './controls/ConfirmCard.vue'
import Detour from './controls/Detour.vue'
import { provideHost } from './host'

const { wide } = defineProps<{ wide?: boolean }>()
const emit = defineEmits<{ done: [] }>()

const hub = useHub()
const words = useWords()
const { hasWords, refusal, question, answer, workIn } = provideHost(hub, {
  wide: toRef(() => wide),
  done: () => emit('done'),
})

function noteField({ target }: Event): void {
  workIn((target as Element).closest('form')?.querySelector('[data-text-field]') ?? null)
}
</script>

<template>
  <div
    class="host-frame"
    :class="{ wide }"
    @click.capture="noteField"
    @submit.capture="noteField"
    @focusin.capture="noteField"
    @focusout.capture="noteField"
  >
    <Detour
      v-if="hasWords && hub.room.value?.desk"
      :open="question !== null"
      @back="answer('cancel')"
    >
      <slot />
      <template #detour>
        <ConfirmCard v-if="question" :question @answer="answer" />
      </template>
    </Detour>
    <p v-if="refusal && !refusal.field" class="refusal" role="alert">
      {{ words.refusal(refusal.reason) }}
    </p>
  </div>
</template>

<style scoped>
.host-frame {
  --icon-size: 1.15em;
  min-width: 0;
  text-align: left;
}

.wide {
  display: grid;
  grid-template: minmax(0, 1fr) 1.7em / minmax(0, 1fr);
  width: 58em;
  max-width: 100%;
  height: 26em;
}

.refusal {
  color: var(--red-text);
  text-align: center;
}

.wide > .refusal {
  grid-row: 2;
  align-self: end;
}

.host-frame:not(.wide) > .refusal {
  position: sticky;
  bottom: 0.5em;
  margin-top: 0.6em;
  padding: 0.6em 0.8em;
  border-radius: 0.7em;
  background: var(--red);
  color: #fff;
}
</style>

<style>
/* The layouts that the host's pages are made of. */
.host-frame .stack {
  display: flex;
  flex-direction: column;
  gap: 0.7em;
  min-width: 0;
}

.host-frame.wide .stack.fill {
  height: 100%;
}

.host-frame .row {
  display: flex;
  flex-wrap: wrap;
  gap: 0.5em;
  align-items: center;
}

.host-frame:not(.wide) .row > .button {
  flex: 1 1 auto;
}

.host-frame .tiles {
  display: grid;
  gap: 0.6em;
  grid-template-columns: minmax(0, 1fr);
}

.host-frame.wide .tiles {
  gap: 0.8em;
  grid-template-columns: repeat(auto-fit, minmax(10em, 1fr));
}

.host-frame .heading {
  min-width: 0;
  font-size: 1.35em;
  overflow-wrap: anywhere;
}
</style>
