<script setup lang="ts">
import { useId } from 'vue'
import Icon from '../Icon.vue'
import type { IconName } from '../icons'
import Button from './Button.vue'

/** A big button with a line that says what it will do. The slot is a picture in place of the icon. */
defineProps<{
  label: string
  line: string
  icon?: IconName
  danger?: boolean
  /** Not `disabled`, which would drop the keyboard's focus. */
  unavailable?: boolean
}>()
defineEmits<{ press: [] }>()

const id = useId()
</script>

<template>
  <Button
    class="tile"
    :aria-labelledby="id"
    :aria-describedby="`${id}-line`"
    :aria-disabled="unavailable || undefined"
    @click="unavailable || $emit('press')"
  >
    <span v-if="icon" class="badge" :class="{ danger }"><Icon :name="icon" /></span>
    <span v-else-if="$slots.default" class="picture" aria-hidden="true"><slot /></span>
    <span class="words">
      <span :id>{{ label }}</span>
      <span :id="`${id}-line`" class="caption">{{ line }}</span>
    </span>
  </Button>
</template>

<style scoped>
.tile {
  justify-content: flex-start;
  padding: var(--gap);
  text-align: left;
}

.scale-tv .tile {
  flex-direction: column;
  text-align: center;
}

.badge {
  display: flex;
  padding: var(--gap);
  border: var(--stroke) solid var(--ink);
  border-radius: var(--radius-speech);
  background: var(--brass);
  color: var(--ink);
  font-size: var(--text-heading);
}

.danger {
  background: var(--red);
  color: var(--white);
}

.picture {
  display: flex;
  flex: none;
  flex-wrap: wrap;
  justify-content: center;
  width: 3em;
  font-size: var(--text-heading);
}

.scale-tv .picture {
  width: auto;
}

.words {
  display: grid;
  gap: var(--gap-small);
  overflow-wrap: anywhere;
}

.caption {
  font-family: var(--font-text);
  font-weight: 700;
}
</style>
