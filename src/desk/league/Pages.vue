<script setup lang="ts" generic="Item">
import Pager from '#ui/kit/Pager.vue'
import NameList, { type Line } from '../NameList.vue'

const PAGE = 24

/** A list of any length. Only the page on show is put into words. */
defineProps<{ items: readonly Item[]; line: (item: Item) => Line; empty?: string }>()
defineEmits<{ pick: [line: Line] }>()
</script>

<template>
  <Pager v-slot="{ page }" :items :size="PAGE">
    <NameList :lines="page.map(line)" :empty @pick="$emit('pick', $event)" />
  </Pager>
</template>
