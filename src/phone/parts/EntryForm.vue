<script setup lang="ts">
import { useId } from 'vue'
import { vFocus } from '#ui/input/focus'

/** One large field and its button, in the styles of the name form that the page itself carries. */
defineProps<{ label: string; problem: string; action: string; capitals: 'words' | 'characters' }>()
defineEmits<{ answer: [] }>()
const typed = defineModel<string>({ required: true })

const id = useId()

// v-model would wait for a word to be finished, and Android keyboards leave the last one open.
function read({ target }: Event): void {
  typed.value = (target as HTMLInputElement).value
}
</script>

<template>
  <form class="entry-form" @submit.prevent="$emit('answer')">
    <label :for="id">{{ label }}</label>
    <input
      :id
      v-focus
      :value="typed"
      :aria-invalid="Boolean(problem)"
      :aria-describedby="problem ? `${id}-problem` : undefined"
      :autocapitalize="capitals"
      autocomplete="off"
      autocorrect="off"
      spellcheck="false"
      enterkeyhint="go"
      maxlength="200"
      @input="read"
    />
    <p v-if="problem" :id="`${id}-problem`" class="alert" role="alert">{{ problem }}</p>
    <button v-if="action">{{ action }}</button>
    <slot />
  </form>
</template>
