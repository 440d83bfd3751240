<script setup lang="ts">
import { onMounted, useId, useTemplateRef } from 'vue'
import Die from '../../Die.vue'
import { useHost } from '../host'

defineProps<{ tabs: readonly { id: string; label: string }[] }>()
const current = defineModel<string>({ required: true })

const { wide } = useHost()
const id = useId()
const rail = useTemplateRef('rail')

// The menu arrives after its sheet has opened, so it takes the focus itself.
onMounted(() => rail.value?.querySelector<HTMLElement>('.chosen')?.focus({ preventScroll: true }))
</script>

<template>
  <div class="tabbed" :class="{ wide }">
    <div ref="rail" class="rail" role="tablist" :aria-orientation="wide ? 'vertical' : undefined">
      <button
        v-for="(tab, i) in tabs"
        :id="id + tab.id"
        :key="tab.id"
        class="button"
        :class="tab.id === current ? 'chosen' : 'plain'"
        role="tab"
        :aria-selected="tab.id === current"
        @click="current = tab.id"
      >
        <Die
          v-if="wide"
          :face="i < 6 ? i + 1 : '?'"
          :wild="tab.id === current"
          aria-hidden="true"
        />
        {{ tab.label }}
      </button>
    </div>
    <div role="tabpanel" :aria-labelledby="id + current"><slot /></div>
  </div>
</template>

<style scoped>
.tabbed {
  display: grid;
  gap: 0.9em;
  grid-template-columns: minmax(0, 1fr);
}

.rail {
  display: flex;
  flex-wrap: wrap;
  gap: 0.3em;
  padding: 0.3em;
  border-radius: 1em;
  background: var(--room-dark);
}

.rail .button {
  flex: 1 1 28%;
  min-width: auto;
  padding: 0.25em 0.4em;
}

.wide {
  gap: 1.3em;
  grid-template: 100% / 11em minmax(0, 1fr);
  height: 100%;
}

.wide .rail {
  flex-flow: column;
  padding: 0.5em;
}

.wide .rail .button {
  flex: none;
  gap: 0.55em;
  justify-content: flex-start;
  height: 3em;
  text-align: left;
}

.die {
  font-size: 1.6em;
  transform: rotate(-6deg);
  transition: transform 0.3s var(--spring);
}

.chosen .die {
  transform: rotate(8deg) scale(1.1);
}
</style>
