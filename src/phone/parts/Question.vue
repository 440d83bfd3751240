<script setup lang="ts">
import { useId } from 'vue'
import { vFocus } from './focus'

defineProps<{ label: string; problem: string; capitals: 'words' | 'characters' }>()
defineEmits<{ answer: [] }>()
const typed = defineModel<string>({ required: true })
const id = useId()

// v-model would wait for a word to be finished, and Android keyboards leave the last one open.
function read({ target }: Event): void {
  typed.value = (target as HTMLInputElement).value
}
</script>

<template>
  <form class="stack" @submit.prevent="$emit('answer')">
    <label :for="id">{{ label }}</label>
    <input
      :id
      v-focus
      class="field"
      :value="typed"
      :autocapitalize="capitals"
      autocomplete="off"
      autocorrect="off"
      spellcheck="false"
      enterkeyhint="go"
      maxlength="200"
      :aria-invalid="problem !== ''"
      :aria-describedby="`${id}-problem`"
      @input="read"
    />
    <p v-show="problem" :id="`${id}-problem`" class="problem" role="alert">{{ problem }}</p>
    <slot />
  </form>
</template>

<style scoped>
label,
:slotted(.button) {
  font-size: 1.2em;
}

.field {
  font-size: 1.5em;
  text-align: center;
}

.problem {
  color: var(--red-text);
}
</style>
