<script setup lang="ts">
import { useId } from 'vue'

/** `line` says what its present position means. */
defineProps<{ label: string; line?: string }>()
const on = defineModel<boolean>({ required: true })

const id = useId()
</script>

<template>
  <button
    role="switch"
    :aria-checked="on"
    :aria-labelledby="id"
    :aria-describedby="line && `${id}-line`"
    @click="on = !on"
  >
    <span>
      <span :id class="label">{{ label }}</span>
      <span v-if="line" :id="`${id}-line`" class="line quiet">{{ line }}</span>
    </span>
    <span class="track" />
  </button>
</template>

<style scoped>
button {
  display: flex;
  gap: var(--gap-large);
  align-items: center;
  justify-content: space-between;
  min-height: var(--target);
  border-radius: var(--radius-tag);
  text-align: left;
}

.scale-tv button {
  flex: auto;
  max-height: 4em;
}

.kit .label {
  font-weight: 900;
}

.line {
  display: block;
  font-size: var(--text-small);
}

.track {
  flex: none;
  width: calc(var(--target) * 1.3);
  padding: var(--stroke);
  border: var(--stroke) solid var(--control-edge);
  border-radius: var(--radius-speech);
  background: var(--control);
}

.track::before {
  content: '';
  display: block;
  width: 50%;
  height: calc(var(--target) * 0.65 - var(--stroke) * 2);
  border-radius: var(--radius-speech);
  background: var(--text-quiet);
  transition: transform 0.28s var(--pop);
}

[aria-checked='true'] .track {
  background: var(--brass);
}

[aria-checked='true'] .track::before {
  background: var(--ink);
  transform: translateX(100%);
}
</style>
