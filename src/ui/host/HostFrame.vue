<script setup lang="ts">
import { computed, provide, toRef } from 'vue'
import { useHub } from '../connection/hub'
import { useLocaleFolder } from '../i18n/translator'
import { useWords } from '../i18n/words'
import ConfirmCard from './controls/ConfirmCard.vue'
import Detour from './controls/Detour.vue'
import { HOST, HOST_WORDS, type HostRoom } from './host'
import { useOrders } from './orders'

const { wide } = defineProps<{ wide?: boolean }>()
const emit = defineEmits<{ done: [] }>()

const hub = useHub()
const words = useWords()
const ready = useLocaleFolder(HOST_WORDS)
const { refusal, question, run, request, askThenRun, answer } = useOrders()

// Rights can be taken back at any moment, so controls on their way out keep the last room they had.
const room = computed<HostRoom>(
  (last) => (hub.room.value?.desk ? hub.room.value : last) as HostRoom,
)

provide(HOST, { room, wide: toRef(() => wide), run, request, askThenRun, done: () => emit('done') })
</script>

<template>
  <div class="host-frame" :class="{ wide }">
    <Detour v-if="ready && hub.room.value?.desk" :open="question !== null" @back="answer(false)">
      <slot />
      <template #detour>
        <ConfirmCard v-if="question" :question @answer="answer" />
      </template>
    </Detour>
    <p class="refusal" role="alert">{{ refusal && words.refusal(refusal) }}</p>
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

.host-frame:not(.wide) > .refusal:not(:empty) {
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
