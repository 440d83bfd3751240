<script setup lang="ts">
import { nextTick, ref, useTemplateRef, watch } from 'vue'
import { vFocus } from '#ui/input/focus'
import Button from '#ui/kit/Button.vue'
import SlideTrack from './SlideTrack.vue'

/**
 * A call that ends the round, and so must not slip. A thumb slides the knob. A keyboard or screen
 * reader, whose click cannot be told from a tap, has a button out of any thumb's reach, which asks
 * `question` first. Whatever is half done is forgotten when the question changes.
 */
const { question } = defineProps<{
  shout: string
  /** "Slide to challenge" */
  prompt: string
  question: string
  grave?: boolean
}>()
const emit = defineEmits<{ confirm: [] }>()

const asking = ref(false)
const opener = useTemplateRef('opener')
watch(
  () => question,
  () => (asking.value = false),
)

function confirm(): void {
  if (asking.value) emit('confirm')
  asking.value = false
}

async function cancel(): Promise<void> {
  asking.value = false
  await nextTick()
  opener.value?.focus()
}
</script>

<template>
  <div v-if="asking" class="asking" @keydown.esc="cancel">
    <Button v-focus kind="danger" small class="confirm" @click="confirm">
      {{ shout }} {{ question }}
    </Button>
    <Button small @click="cancel">{{ $t('kit.cancel') }}</Button>
  </div>
  <div v-else class="slider" :data-challenge="grave || undefined">
    <button ref="opener" class="visually-hidden" @click="asking = true">{{ shout }}</button>
    <SlideTrack :key="question" :grave aria-hidden="true" @slid="emit('confirm')">
      <span class="caption">{{ prompt }}</span>
      <q class="display" :class="{ alert: grave }">{{ shout }}</q>
    </SlideTrack>
  </div>
</template>

<style scoped>
.asking {
  display: flex;
  gap: var(--gap);
  min-height: 48px;
}

.confirm {
  flex: 1;
}

.slider {
  position: relative;
}

.visually-hidden {
  top: -2px;
  left: 0;
}

:focus + .track {
  box-shadow: 0 0 0 var(--stroke) var(--text);
}

@media (min-width: 360px) and (min-height: 640px) {
  .display {
    font-size: var(--text-heading);
  }
}
</style>
