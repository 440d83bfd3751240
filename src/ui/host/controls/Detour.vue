<script setup lang="ts">
import { nextTick, useTemplateRef, watch } from 'vue'
import { useI18n } from 'vue-i18n'
import Icon from '../../Icon.vue'
import { focusables } from '../../arrow-keys'
import { useDeeperDetour } from './nesting'

/** While `open`, a step stands in for the content. Escape leads back, to the control that led there. */
const { open } = defineProps<{ open: boolean; title?: string }>()
const emit = defineEmits<{ back: [] }>()

const { t } = useI18n()
const main = useTemplateRef('main')
const step = useTemplateRef('step')
const deeper = useDeeperDetour(() => open)
let opener: Element | null = null

watch(
  () => open,
  async () => {
    if (open) opener = document.activeElement
    await nextTick()
    const shown = open ? step.value : main.value
    const controls = shown ? focusables(shown) : []
    const wanted = controls.find((it) => (open ? it.matches('input') : it === opener))
    ;(wanted ?? controls[0])?.focus()
  },
)
</script>

<template>
  <div class="detour">
    <div v-show="!open" ref="main" class="stack fill"><slot /></div>
    <div v-if="open" ref="step" class="stack fill" @keydown.esc.stop.prevent="emit('back')">
      <div v-if="title" v-show="!deeper" class="way-back">
        <button class="button" :aria-label="t('kit.back')" @click="emit('back')">
          <Icon name="left" />
        </button>
        <h2 class="display heading">{{ title }}</h2>
      </div>
      <slot name="detour" />
    </div>
  </div>
</template>

<style scoped>
.detour {
  flex: 1;
  min-height: 0;
}

.wide [role='tabpanel'] > .detour {
  height: 100%;
}

.way-back {
  display: flex;
  gap: 0.7em;
  align-items: center;
}

.way-back .button {
  padding: 0;
}
</style>
