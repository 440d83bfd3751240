<script setup lang="ts" generic="Item">
import { computed, ref } from 'vue'
import Button from './Button.vue'

/** Hands its slot one page of a list. The `beside` slot shares the row with the page buttons. */
const { items, size } = defineProps<{ items: readonly Item[]; size: number }>()

const wanted = ref(0)
const pages = computed(() => Math.max(1, Math.ceil(items.length / size)))
const page = computed(() => Math.min(wanted.value, pages.value - 1))

function turn(by: number): void {
  wanted.value = (page.value + by + pages.value) % pages.value
}
</script>

<template>
  <slot :page="items.slice(page * size, (page + 1) * size)" />
  <div v-if="pages > 1 || $slots.beside" class="row">
    <slot name="beside" />
    <div v-if="pages > 1" class="pager">
      <Button icon="left" :aria-label="$t('kit.previous')" @click="turn(-1)" />
      <span aria-live="polite">{{ page + 1 }} / {{ pages }}</span>
      <Button icon="right" :aria-label="$t('kit.next')" @click="turn(1)" />
    </div>
  </div>
</template>

<style scoped>
.pager {
  display: flex;
  gap: var(--gap);
  align-items: center;
  margin-left: auto;
  white-space: nowrap;
}
</style>
