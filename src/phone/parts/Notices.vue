<script setup lang="ts">
import { computed } from 'vue'
import { useWords } from '#ui/i18n/words'
import { useScreenReader } from '../stores/screen-reader'
import { usePhoneSender } from '../stores/sender'

/** What lies above the screen. `trouble` or a refusal takes the place of the notes in the slot. */
const { trouble } = defineProps<{ trouble?: string }>()

const words = useWords()
const sender = usePhoneSender()
const screenReader = useScreenReader()

const alarm = computed(() => trouble || (sender.refusal && words.refusal(sender.refusal.reason)))
</script>

<template>
  <aside :aria-label="$t('notices')">
    <p class="visually-hidden" aria-live="polite" data-voice>
      <span :key="screenReader.line.serial">{{ screenReader.line.text }}</span>
    </p>
    <div class="notes" aria-live="assertive">
      <p v-if="alarm" class="trouble" :class="{ pop: !trouble }">{{ alarm }}</p>
      <slot v-else />
    </div>
    <slot name="below" />
  </aside>
</template>

<style scoped>
aside {
  flex: none;
  max-height: 50vh;
  overflow: hidden auto;
  font-size: var(--text-small);
  text-align: left;
}

.trouble,
.notes > :deep(.prompt) {
  margin-bottom: var(--gap);
}

.trouble {
  padding: var(--gap-small) var(--gap);
  border: var(--stroke) solid var(--ink);
  border-radius: var(--radius);
  background: var(--red);
  box-shadow: var(--drop);
  color: var(--white);
  font-size: var(--text-body);
  text-align: center;
  overflow-wrap: anywhere;
}
</style>
