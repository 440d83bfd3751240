<script setup lang="ts">
import { computed, onBeforeUnmount, useTemplateRef, watch } from 'vue'
import { useWords } from '../i18n/words'
import Field from '../kit/Field.vue'
import { useHost } from './host'

/**
 * `saved` is what the hub holds. The text follows it unless it is being edited, so that an old
 * value is never saved over a new one. The refusal of what its form sent is shown beneath it.
 */
const { saved } = defineProps<{
  label: string
  longest?: number
  saved?: string
}>()
const text = defineModel<string>({ required: true })

const words = useWords()
const field = useTemplateRef<InstanceType<typeof Field>>('field')
const input = computed(() => field.value?.input)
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
  <Field
    ref="field"
    v-model="text"
    :label
    :error
    :maxlength="longest"
    data-text-field
    @focus="input?.select()"
    @input="clearError"
  />
</template>
