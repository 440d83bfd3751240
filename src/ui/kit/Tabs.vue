<script setup lang="ts" generic="Id extends string">
import { onMounted, useId, useTemplateRef } from 'vue'
import Icon from '../Icon.vue'
import type { IconName } from '../icons'
import Button from './Button.vue'

/** A bar above the panel, with `start` and `end` beside the tabs, or `signs` hanging next to it. */
defineProps<{ tabs: readonly { id: Id; label: string; icon?: IconName }[]; signs?: boolean }>()
const current = defineModel<Id>({ required: true })

const id = useId()
const list = useTemplateRef('list')

// Tabs can arrive after their sheet has opened, so they take the focus themselves.
onMounted(() => list.value?.querySelector<HTMLElement>('.current')?.focus({ preventScroll: true }))
</script>

<template>
  <div :class="signs ? 'signs' : 'bar'">
    <div class="tab-bar on-dark">
      <slot name="start" />
      <div ref="list" role="tablist" :aria-orientation="signs ? 'vertical' : undefined">
        <Button
          v-for="tab in tabs"
          :id="id + tab.id"
          :key="tab.id"
          :class="{ current: tab.id === current }"
          role="tab"
          :aria-selected="tab.id === current"
          @click="current = tab.id"
        >
          <Icon v-if="signs && tab.icon" :name="tab.icon" />{{ tab.label }}
        </Button>
      </div>
      <slot name="end" />
    </div>
    <div
      class="tab-panel stack"
      :class="{ 'kit-card on-light': signs }"
      role="tabpanel"
      :aria-labelledby="id + current"
    >
      <slot />
    </div>
  </div>
</template>

<style scoped>
.tab-bar,
[role='tablist'] {
  display: flex;
  flex-wrap: wrap;
  gap: var(--gap-small);
  align-items: center;
  color: var(--text);
}

[role='tablist'] {
  flex: 1 1 24em;
}

.bar > .tab-bar {
  column-gap: var(--space-6);
  margin-bottom: var(--gap-large);
  padding: var(--gap-small);
  border-radius: var(--radius);
  background: var(--wall);
}

.bar [role='tab'] {
  flex: auto;
  padding: 0 var(--gap);
  border: 0;
  border-radius: var(--radius-tag);
  box-shadow: none;
  outline-offset: 0;
}

.scale-phone .bar [role='tab'] {
  flex-basis: 28%;
  min-width: auto;
}

.bar .current {
  background: var(--chosen);
  color: var(--chosen-text);
}

.signs {
  display: grid;
  flex: 1;
  grid-template: minmax(0, 1fr) / 10em minmax(0, 1fr);
  gap: var(--space-7);
  min-height: 0;
}

.signs [role='tablist'] {
  --rope: repeating-linear-gradient(var(--plank) 0 12px, var(--ink) 0 18px);
  flex-flow: column;
  gap: var(--gap-large);
  align-items: stretch;
  align-self: start;
  padding: var(--gap-large) 0 0 var(--gap-small);
  background:
    var(--rope) 15% 0 / 8px 100% no-repeat,
    var(--rope) 85% 0 / 8px 100% no-repeat;
}

.signs [role='tab'] {
  --icon-size: 1.3em;
  position: relative;
  justify-content: flex-start;
  height: 2.75em;
  border-color: var(--ink);
  background: var(--wood);
  text-align: left;
  transform: rotate(-1deg);
  transition: transform 0.28s var(--pop);
}

.signs [role='tab']:nth-child(even) {
  transform: rotate(1deg);
}

/* The open sign swings out, and points at its panel. */
.signs [role='tab'].current {
  background: var(--ivory);
  color: var(--ink);
  transform: translateX(var(--gap));
}

.signs .current::after {
  content: '';
  position: absolute;
  left: 100%;
  border: 0.6em solid transparent;
  border-right: 0;
  border-left: 1em solid var(--ivory);
}
</style>
