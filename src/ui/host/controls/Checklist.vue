<script setup lang="ts">
import Icon from '../../Icon.vue'
import { useHost } from '../host'
import type { Checklist } from '../orders'
import Paged from './Paged.vue'

const { list } = defineProps<{ list: Checklist }>()

const { wide } = useHost()

function toggle(id: string): void {
  const { ticked } = list
  if (!ticked.delete(id)) ticked.add(id)
}
</script>

<template>
  <Paged v-slot="{ page }" :items="list.items" :size="wide ? 9 : 6">
    <div class="checklist" role="group" :aria-label="list.label">
      <button
        v-for="{ id, label } in page"
        :key="id"
        class="button"
        role="checkbox"
        :aria-checked="list.ticked.has(id)"
        @click="toggle(id)"
      >
        <span class="box"><Icon v-if="list.ticked.has(id)" name="tick" /></span>
        <bdi>{{ label }}</bdi>
      </button>
    </div>
  </Paged>
</template>

<style scoped>
.checklist {
  display: flex;
  flex-wrap: wrap;
  gap: 0.4em;
  justify-content: center;
}

.button {
  justify-content: flex-start;
  width: 100%;
  background: var(--ink);
  text-align: left;
  overflow-wrap: anywhere;
}

.wide .button {
  width: 32%;
}

.box {
  display: grid;
  flex: none;
  place-content: center;
  width: 1.4em;
  height: 1.4em;
  border: 0.1em solid var(--brass);
  border-radius: 0.3em;
  color: var(--brass);
}
</style>
