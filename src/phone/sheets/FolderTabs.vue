<script setup lang="ts" generic="Id extends string">
import { useId } from 'vue'

/** A dark panel under tabs like a folder's, for a choice that needs the whole width of a phone. */
defineProps<{ tabs: readonly Id[]; label: (tab: Id) => string }>()
const current = defineModel<Id>({ required: true })

const id = useId()
</script>

<template>
  <div>
    <div role="tablist">
      <button
        v-for="tab in tabs"
        :id="id + tab"
        :key="tab"
        class="display"
        role="tab"
        :aria-selected="tab === current"
        @click="current = tab"
      >
        {{ label(tab) }}
      </button>
    </div>
    <div role="tabpanel" :aria-labelledby="id + current"><slot /></div>
  </div>
</template>

<style scoped>
[role='tablist'] {
  display: flex;
  flex-wrap: wrap;
  gap: 0 var(--gap-small);
}

[role='tab'] {
  flex: auto;
  min-height: var(--target);
  padding: 0 var(--gap);
  border-radius: var(--radius) var(--radius) 0 0;
  background: var(--wall);
  box-shadow: inset 0 0 0 var(--gap-hair) var(--ink);
  color: var(--text-quiet);
}

[aria-selected='true'] {
  background: var(--ink);
  box-shadow: inset 0 var(--space-1) 0 var(--brass);
  color: var(--text);
}

[role='tabpanel'] {
  padding: var(--gap) var(--gap-small);
  border-radius: 0 0 var(--radius) var(--radius);
  background: var(--ink);
}
</style>
