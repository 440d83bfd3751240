<script setup lang="ts">
import { computed } from 'vue'
import type { PlayerView } from '#shared/protocol/room'
import { lettersOf } from './slideshow'
import Ticket from './Ticket.vue'

const TABS = 7
/** So many fit in three columns, at a larger size. */
const FEW = 21

/** One of the pages of names, in alphabetical order: guests know their name, and not their table. */
const { pages, page } = defineProps<{ pages: readonly (readonly PlayerView[])[]; page: number }>()

const players = computed(() => pages[page] ?? [])
const roomy = computed(() => pages.every(({ length }) => length <= FEW))
const rows = computed(() => Math.ceil(players.value.length / (roomy.value ? 3 : 4)))

const tabs = computed(() => {
  const first = Math.max(0, Math.min(page - 1, pages.length - TABS))
  return pages.map((names, nth) => ({ nth, letters: lettersOf(names) })).slice(first, first + TABS)
})
const seated = computed(() => {
  const all = pages.flat()
  return { here: all.filter(({ entry }) => entry === 'seated').length, of: all.length }
})
</script>

<template>
  <div class="directory">
    <div class="index">
      <template v-if="pages.length > 1">
        <span
          v-for="{ nth, letters } in tabs"
          :key="nth"
          class="tab display"
          :class="{ open: nth === page }"
          aria-hidden="true"
        >
          {{ letters }}
        </span>
      </template>
      <p>{{ $t('venue.slide.seated', seated) }}</p>
    </div>
    <ul :class="{ roomy }" :style="{ '--rows': rows }">
      <Ticket v-for="player in players" :key="player.id" :player>
        <span class="visually-hidden">{{ $t('play.table', player.table ?? 0) }}</span>
        <span aria-hidden="true">{{ player.table }}</span>
      </Ticket>
    </ul>
  </div>
</template>

<style scoped>
.directory {
  display: grid;
  grid-template: auto minmax(0, 1fr) / 100%;
  gap: var(--gap);
  font-size: var(--tv-2);
}

.index {
  display: flex;
  gap: var(--space-3);
  align-items: center;
  white-space: nowrap;
}

.index p {
  margin-left: auto;
}

.tab {
  padding: var(--space-1) var(--gap);
  border: var(--gap-hair) solid transparent;
  border-radius: var(--radius-tag);
  background: var(--night);
  color: var(--quiet);
}

.open {
  border-color: var(--ink);
  background: var(--ivory);
  box-shadow: inset 0 calc(var(--gap-tight) * -1) 0 var(--brass);
  color: var(--ink);
}

ul {
  --rows: 1;
  --size: 38px;
  display: grid;
  grid-auto-columns: minmax(0, 1fr);
  grid-auto-flow: column;
  grid-template-rows: repeat(var(--rows), minmax(0, 98px));
  gap: var(--space-3) var(--gap-large);
  font-size: var(--size);
}

.roomy {
  --size: 48px;
}
</style>
