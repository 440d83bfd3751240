<script setup lang="ts" generic="Value">
import { useId } from 'vue'

/** One choice among a few, with a line that says what the chosen one means. */
defineProps<{
  name: string
  line: string
  choices: readonly Value[]
  chosen: Value
  label: (value: Value) => string
}>()
defineEmits<{ choose: [value: Value] }>()

const id = useId()
</script>

<template>
  <div class="setting" role="group" :aria-labelledby="id">
    <p>
      <span :id class="display brass">{{ name }}</span>
      <span class="quiet" aria-live="polite">{{ line }}</span>
    </p>
    <div class="row">
      <button
        v-for="choice in choices"
        :key="String(choice)"
        class="button"
        :aria-pressed="choice === chosen"
        @click="$emit('choose', choice)"
      >
        {{ label(choice) }}
      </button>
    </div>
  </div>
</template>

<style scoped>
.setting {
  display: grid;
  gap: 0.4em;
  padding-bottom: 0.4em;
}

.wide .setting {
  flex: 1 1 auto;
  gap: 1em;
  grid-template-columns: minmax(0, 1fr) 21em;
  align-items: center;
  max-height: 6em;
  padding: 0;
}

.display {
  margin-right: 0.45em;
  font-size: 1.15em;
}

.setting .row {
  gap: 0.3em;
}

.setting .row > .button {
  flex: 1 1 auto;
  padding: 0.2em 0.35em;
}
</style>
