<script setup lang="ts">
import { useId } from 'vue'
import type { IconName } from '../../icons'
import Icon from '../../Icon.vue'

/** A big button with a line that says what it will do. The slot is a picture in place of the icon. */
const { idle } = defineProps<{
  label: string
  line: string
  icon?: IconName
  danger?: boolean
  /** Not `disabled`, which would drop the keyboard's focus. */
  idle?: boolean
}>()
const emit = defineEmits<{ press: [] }>()

const id = useId()
</script>

<template>
  <button
    class="button tile"
    :aria-labelledby="id"
    :aria-describedby="`${id}-line`"
    :aria-disabled="idle || undefined"
    @click="idle || emit('press')"
  >
    <span v-if="icon" class="coin" :class="{ red: danger }"><Icon :name="icon" /></span>
    <span v-else-if="$slots.default" class="picture" aria-hidden="true"><slot /></span>
    <span class="words">
      <span :id class="display">{{ label }}</span>
      <span :id="`${id}-line`" class="quiet">{{ line }}</span>
    </span>
  </button>
</template>

<style scoped>
.tile {
  gap: 0.7em;
  justify-content: flex-start;
  padding: 0.6em 0.7em;
  border-radius: 1em;
  text-align: left;
}

.tile:not([aria-pressed='true']) {
  border-color: var(--wood-light);
  background: linear-gradient(var(--room-light), var(--panel));
}

.wide .tile {
  flex-direction: column;
  padding: 1em 0.5em;
  text-align: center;
}

.coin {
  display: grid;
  flex: none;
  place-items: center;
  width: 2em;
  height: 2em;
  border-radius: 50%;
  background: var(--brass);
  box-shadow: 0 0.12em 0 var(--brass-dark);
  color: var(--ink);
  font-size: 1.2em;
}

.wide .coin {
  font-size: 1.7em;
}

.red {
  background: var(--red);
  box-shadow: 0 0.12em 0 #7d1f18;
  color: #fff;
}

.picture {
  display: flex;
  flex: none;
  gap: 0.1em;
}

.words {
  display: grid;
  gap: 0.25em;
  min-width: 0;
}

.display {
  font-size: 1.2em;
}

.quiet {
  font-weight: 700;
  line-height: 1.2;
}
</style>
