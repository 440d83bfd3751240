<script setup lang="ts">
import { useId, useTemplateRef } from 'vue'

/** Other attributes, such as `type`, go to the input. With `options` it is a drop-down list. */
defineOptions({ inheritAttrs: false })
defineProps<{
  label: string
  error?: string
  options?: readonly { value: string; label: string }[]
}>()
const text = defineModel<string>({ required: true })

const id = useId()
defineExpose({ input: useTemplateRef<HTMLInputElement>('input') })

// v-model would wait for a word to be finished, and Android keyboards leave the last one open.
function read({ target }: Event): void {
  text.value = (target as HTMLInputElement).value
}
</script>

<template>
  <div class="kit-field">
    <label :for="id">{{ label }}</label>
    <select v-if="options" :id v-model="text" tabindex="0" v-bind="$attrs">
      <option v-for="{ label: name, value } in options" :key="value" :value>
        {{ name }}
      </option>
    </select>
    <input
      v-else
      :id
      ref="input"
      :value="text"
      :aria-invalid="Boolean(error)"
      :aria-describedby="error ? `${id}-error` : undefined"
      autocomplete="off"
      autocapitalize="off"
      autocorrect="off"
      spellcheck="false"
      v-bind="$attrs"
      @input="read"
    />
    <p v-if="error" :id="`${id}-error`" class="alert" role="alert">{{ error }}</p>
  </div>
</template>

<style scoped>
.kit-field {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--gap);
  align-content: start;
}

input,
select {
  min-height: var(--target);
  padding: var(--gap-small) var(--gap-large);
  border: var(--stroke) solid var(--control-edge);
  border-radius: var(--radius-tag);
  background: var(--field);
  color: var(--text);
}

.on-light input,
.on-light select {
  color-scheme: only light;
}

::placeholder {
  color: var(--text-quiet);
}

[aria-invalid='true'] {
  border-color: var(--text-alert);
}
</style>
