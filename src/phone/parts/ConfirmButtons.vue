<script setup lang="ts" generic="Choice extends { label: string; question: string }">
import { shallowRef } from 'vue'
import { vFocus } from '#ui/input/focus'
import Button from '#ui/kit/Button.vue'

/**
 * Buttons that a slip of the thumb cannot work. The first tap asks, and the way back takes the
 * button's place, so a double tap undoes itself.
 */
defineProps<{ choices: readonly Choice[] }>()
const emit = defineEmits<{ confirm: [choice: Choice] }>()
const asking = shallowRef<Choice | null>(null)

function confirm(): void {
  if (asking.value) emit('confirm', asking.value)
  asking.value = null
}
</script>

<template>
  <template v-if="asking">
    <Button v-focus kind="danger" class="confirm pop" @click="confirm">
      {{ asking.label }}
      <span class="question">{{ asking.question }}</span>
    </Button>
    <Button @click="asking = null">{{ $t('kit.cancel') }}</Button>
  </template>
  <div v-else class="row">
    <Button v-for="choice in choices" :key="choice.label" @click="asking = choice">
      {{ choice.label }}
    </Button>
  </div>
</template>

<style scoped>
button {
  overflow-wrap: anywhere;
}

.confirm {
  flex-direction: column;
  min-height: 5em;
}

.question {
  font-family: var(--font-text);
  font-size: var(--text-small);
}
</style>
