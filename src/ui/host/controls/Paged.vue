<script setup lang="ts" generic="Item">
import { computed, ref } from 'vue'
import { useI18n } from 'vue-i18n'
import Icon from '../../Icon.vue'

/** Hands its slot one page of a list. The `beside` slot shares the row with the page buttons. */
const { items, size } = defineProps<{ items: readonly Item[]; size: number }>()

const { t } = useI18n()
const wanted = ref(0)
const pages = computed(() => Math.max(1, Math.ceil(items.length / size)))
const page = computed(() => Math.min(wanted.value, pages.value - 1))

function turn(by: number): void {
  wanted.value = (page.value + by + pages.value) % pages.value
}
</script>

<template>
  <slot :page="items.slice(page * size, (page + 1) * size)" />
  <div v-if="pages > 1 || $slots.beside" class="row paging">
    <slot name="beside" />
    <div v-if="pages > 1" class="pager">
      <button class="button" :aria-label="t('kit.previous')" @click="turn(-1)">
        <Icon name="left" />
      </button>
      <span aria-live="polite">{{ page + 1 }} / {{ pages }}</span>
      <button class="button" :aria-label="t('kit.next')" @click="turn(1)">
        <Icon name="right" />
      </button>
    </div>
  </div>
</template>

<style scoped>
.paging {
  flex: none;
}

.pager {
  display: flex;
  gap: 0.5em;
  align-items: center;
  margin-left: auto;
}

.pager .button {
  padding: 0;
}
</style>
