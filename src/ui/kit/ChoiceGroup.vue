<script setup lang="ts" generic="Value">
import { useId } from 'vue'
import Button from './Button.vue'

/** One choice among a few. `line` says what the chosen one means. */
defineProps<{
  name: string
  line?: string
  choices: readonly Value[]
  chosen: Value
  label: (value: Value) => string
}>()
defineEmits<{ choose: [value: Value] }>()

const id = useId()
</script>

<template>
  <div class="row" role="group" :aria-labelledby="id">
    <p>
      <strong :id>{{ name }}</strong>
      <span class="caption" aria-live="polite">{{ line }}</span>
    </p>
    <div class="choices">
      <Button
        v-for="choice in choices"
        :key="String(choice)"
        small
        :aria-pressed="choice === chosen"
        @click="$emit('choose', choice)"
      >
        {{ label(choice) }}
      </Button>
    </div>
  </div>
</template>

<style scoped>
.scale-tv .row {
  flex: auto;
  max-height: 5em;
}

p {
  display: grid;
  flex: 1 1 12em;
  line-height: 1.1;
}

.choices {
  display: flex;
  flex: 1 1 12em;
  flex-wrap: wrap;
  gap: var(--gap) var(--gap-small);
}

.scale-tv .choices {
  flex: 0 0 16em;
}

.kit-button {
  flex: auto;
}
</style>
