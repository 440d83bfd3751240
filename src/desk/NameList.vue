<script setup lang="ts" generic="Item">
import type { PlayerView } from '#shared/protocol/room'
import Cup from '#ui/cast/Cup.vue'
import Button from '#ui/kit/Button.vue'
import Pager from '#ui/kit/Pager.vue'

export interface Row {
  readonly id: string
  readonly name: string
  readonly detail: string
  readonly place?: number
  /** One of tonight's guests, who is shown as their cup. */
  readonly player?: PlayerView
  /** Set in a list from which several are chosen. */
  readonly chosen?: boolean
}

/** People or nights, each a button that leads to more. Only the page on show is put into words. */
const { pageSize = 24 } = defineProps<{
  items: readonly Item[]
  toRow: (item: Item) => Row
  empty?: string
  pageSize?: number
}>()
defineEmits<{ pick: [row: Row] }>()
</script>

<template>
  <Pager v-if="items.length > 0" v-slot="{ page }" :items :size="pageSize">
    <ul>
      <li v-for="row in page.map(toRow)" :key="row.id">
        <Button
          :icon="row.chosen === undefined ? undefined : row.chosen ? 'ticked' : 'box'"
          :aria-pressed="row.chosen"
          @click="$emit('pick', row)"
        >
          <Cup
            v-if="row.player"
            class="look"
            :player="row.player"
            :mood="row.player.online ? 'idle' : 'asleep'"
            still
          />
          <span v-if="row.place" class="place display accent">{{ row.place }}</span>
          <span class="words">
            <bdi>{{ row.name }}</bdi> <span class="caption">{{ row.detail }}</span>
          </span>
        </Button>
      </li>
    </ul>
  </Pager>
  <p v-else-if="empty" class="quiet" role="status">{{ empty }}</p>
</template>

<style scoped>
ul {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(100%, var(--tile-width)), 1fr));
  gap: var(--gap);
}

.kit-button {
  --control: var(--well);
  justify-content: flex-start;
  width: 100%;
  height: 100%;
  padding: var(--gap);
  border: 0;
  box-shadow: none;
}

.look {
  margin: 0 var(--gap-small);
  font-size: var(--text-title);
}

.place {
  flex: none;
  min-width: 1.4em;
  font-size: var(--text-heading);
}

.words {
  display: grid;
  justify-items: start;
  text-align: left;
}
</style>
