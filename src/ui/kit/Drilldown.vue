<script lang="ts">
const DEEPER: InjectionKey<Ref<boolean>> = Symbol('a deeper subpage is open')
</script>

<script setup lang="ts">
import {
  inject,
  nextTick,
  onUnmounted,
  provide,
  ref,
  useTemplateRef,
  watch,
  watchEffect,
  type InjectionKey,
  type Ref,
} from 'vue'
import { focusables } from '../input/controls'
import Button from './Button.vue'

/** While `open`, the subpage stands in for the content. Escape leads back, to the control that led there. */
const { open } = defineProps<{ open: boolean; title?: string }>()
const emit = defineEmits<{ back: [] }>()

const main = useTemplateRef('main')
const subpage = useTemplateRef('subpage')
let opener: Element | null = null

// Only the deepest subpage shows its way back.
const outer = inject(DEEPER, ref(false))
const deeper = ref(false)
provide(DEEPER, deeper)
watchEffect(() => (outer.value = open || deeper.value))
onUnmounted(() => (outer.value = false))

async function moveFocus(): Promise<void> {
  if (open) opener = document.activeElement
  await nextTick()
  const shown = open ? subpage.value : main.value
  const controls = shown ? focusables(shown) : []
  const wanted = controls.find((it) => (open ? it.matches('input') : it === opener))
  ;(wanted ?? controls[0])?.focus()
}

watch(() => open, moveFocus)
</script>

<template>
  <div class="drilldown">
    <div v-show="!open" ref="main" class="stack"><slot /></div>
    <div v-if="open" ref="subpage" class="stack" @keydown.esc.stop.prevent="emit('back')">
      <div v-if="title" v-show="!deeper" class="way-back">
        <Button icon="left" :aria-label="$t('kit.back')" @click="emit('back')" />
        <h2 class="display heading">{{ title }}</h2>
      </div>
      <slot name="subpage" />
    </div>
  </div>
</template>

<style scoped>
.drilldown {
  display: grid;
  flex: 1;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  min-height: 0;
}

.way-back {
  display: flex;
  gap: var(--gap-large);
  align-items: center;
}
</style>
