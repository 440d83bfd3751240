<script setup lang="ts">
import { computed, onBeforeUnmount, useId, useTemplateRef, watch } from 'vue'
import { useWords } from '../../i18n/words'
import { useHost } from '../host'

/**
 * `saved` is what the hub holds. The text follows it unless it is being edited, so that an old
 * value is never saved over a new one. The refusal of what its form sent is shown beneath it.
 */
const { saved } = defineProps<{
  label: string
  longest?: number
  placeholder?: string
  saved?: string
}>()
const text = defineModel<string>({ required: true })

const id = useId()
const words = useWords()
const input = useTemplateRef('input')
const { refusal, clearRefusal } = useHost()

const error = computed(() =>
  input.value && refusal.value?.field === input.value ? words.refusal(refusal.value.reason) : '',
)

function clearError(): void {
  if (error.value) clearRefusal()
}

watch(
  () => saved,
  (now = '', before = '') => {
    const editing = document.activeElement === input.value && text.value.trim() !== before.trim()
    if (!editing) text.value = now
  },
)
onBeforeUnmount(clearError)
</script>

<template>
  <div class="text-field">
    <label class="quiet" :for="id">{{ label }}</label>
    <input
      :id
      ref="input"
      v-model="text"
      class="field"
      :maxlength="longest"
      :placeholder
      :aria-invalid="error ? true : undefined"
      :aria-describedby="error ? `${id}-error` : undefined"
      autocomplete="off"
      autocapitalize="off"
      autocorrect="off"
      spellcheck="false"
      data-text-field
      @focus="input?.select()"
      @input="clearError"
    />
    <p v-if="error" :id="`${id}-error`" class="error" role="alert">{{ error }}</p>
  </div>
</template>

<style scoped>
.text-field {
  display: grid;
  gap: 0.35em;
  max-width: 28em;
}

.error {
  color: var(--red-text);
}

.field {
  font-size: 1.25em;
}
</style>
