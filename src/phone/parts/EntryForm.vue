<script setup lang="ts">
import { onMounted, useTemplateRef } from 'vue'
import Field from '#ui/kit/Field.vue'

/** One large field, for a name or the room code. The slot holds its buttons. */
defineProps<{ label: string; problem: string; capitals: 'words' | 'characters' }>()
defineEmits<{ answer: [] }>()
const typed = defineModel<string>({ required: true })

const field = useTemplateRef('field')
onMounted(() => field.value?.input?.focus({ preventScroll: true }))
</script>

<template>
  <form class="stack" @submit.prevent="$emit('answer')">
    <Field
      ref="field"
      v-model="typed"
      :label
      :error="problem"
      :autocapitalize="capitals"
      enterkeyhint="go"
      maxlength="200"
    />
    <slot />
  </form>
</template>

<style scoped>
:deep(label),
:slotted(.button) {
  font-size: 1.2em;
}

:deep(input) {
  height: 2.2em;
  font-size: 1.5em;
  text-align: center;
}
</style>
