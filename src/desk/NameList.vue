<script setup lang="ts">
import type { Look } from '#shared/looks'
import Cup from '#ui/Cup.vue'
import Icon from '#ui/Icon.vue'

export interface Line {
  readonly id: string
  readonly name: string
  readonly detail: string
  readonly place?: number
  readonly look?: Look
  /** Set in a list from which several are chosen. */
  readonly chosen?: boolean
}

/** People or nights, each a button that leads to more. */
defineProps<{ lines: readonly Line[]; empty?: string }>()
defineEmits<{ pick: [line: Line] }>()
</script>

<template>
  <ul v-if="lines.length > 0">
    <li v-for="line in lines" :key="line.id">
      <button class="button" :aria-pressed="line.chosen" @click="$emit('pick', line)">
        <Cup v-if="line.look" class="lead" :look="line.look" />
        <span v-if="line.place" class="place display brass">{{ line.place }}</span>
        <span v-if="line.chosen !== undefined" class="place brass"
          ><Icon v-if="line.chosen" name="tick"
        /></span>
        <span class="words">
          <bdi>{{ line.name }}</bdi>
          <span class="quiet">{{ line.detail }}</span>
        </span>
      </button>
    </li>
  </ul>
  <p v-else-if="empty" class="quiet" role="status">{{ empty }}</p>
</template>

<style scoped>
ul {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(100%, 17em), 1fr));
  gap: 0.4em;
}

.button {
  gap: 0.6em;
  justify-content: flex-start;
  width: 100%;
  height: 100%;
  padding: 0.45em 0.6em;
  border-color: var(--wood-light);
  text-align: left;
}

.lead {
  flex: none;
  font-size: 2em;
}

.place {
  flex: none;
  min-width: 1.2em;
  font-size: 1.5em;
  text-align: center;
}

.words {
  display: grid;
  gap: 0.15em;
  overflow-wrap: anywhere;
}

bdi {
  font-size: 1.15em;
  text-align: left;
}

.quiet {
  font-weight: 700;
}
</style>
