<script setup lang="ts">
import { useEventListener, useMutationObserver } from '@vueuse/core'
import { nextTick, onBeforeUnmount, onMounted, useTemplateRef } from 'vue'
import { useI18n } from 'vue-i18n'
import Icon from '#ui/Icon.vue'
import { focusables } from '#ui/arrow-keys'
import { restoreFocus } from '../stage/focus'

/** A modal panel on the stage. A `<dialog>` would escape the stage's scaling. `urgent` takes the title's place. */
defineProps<{ title: string; closeLabel?: string }>()
const emit = defineEmits<{ close: [] }>()

const { t } = useI18n()
const content = useTemplateRef('content')
const closeButton = useTemplateRef('closeButton')
const opener = document.activeElement
const behind = document.querySelector('[data-behind-sheets]')

let filled = false

function focusFirst(): void {
  const first = content.value && focusables(content.value)[0]
  filled = Boolean(first)
  const target = first ?? closeButton.value
  target?.focus()
}

onMounted(() => {
  behind?.setAttribute('inert', '')
  focusFirst()
})

// Content can arrive late, or take the focused control away with it.
useMutationObserver(
  content,
  () => {
    if (!filled || document.activeElement === document.body) focusFirst()
  },
  { childList: true, subtree: true },
)

onBeforeUnmount(async () => {
  behind?.removeAttribute('inert')
  await nextTick()
  restoreFocus(opener)
})

useEventListener(document, 'keydown', (event) => {
  if (event.key !== 'Escape' || event.defaultPrevented) return
  event.preventDefault()
  emit('close')
})
</script>

<template>
  <Teleport to="#sheets">
    <div class="scrim" @click.self="emit('close')">
      <section class="sheet panel rise" role="dialog" aria-modal="true" :aria-label="title">
        <div class="heading">
          <div v-if="$slots.urgent" class="urgent"><slot name="urgent" /></div>
          <h2 v-else class="display">{{ title }}</h2>
          <button ref="closeButton" class="button" @click="emit('close')">
            <Icon name="cross" />{{ closeLabel ?? t('sheet.close') }}
          </button>
        </div>
        <div ref="content"><slot /></div>
      </section>
    </div>
  </Teleport>
</template>

<style scoped>
.scrim {
  position: absolute;
  inset: 0;
  z-index: 2;
  display: grid;
  place-items: center;
  background: rgba(10, 7, 6, 0.82);
}

.sheet {
  display: grid;
  gap: 22px;
  min-width: 900px;
  max-width: 1728px;
  padding: 28px 40px 36px;
  border-width: 3px;
  border-radius: 36px;
}

.heading {
  display: flex;
  gap: 40px;
  align-items: center;
  justify-content: space-between;
}

/* It takes the width that the content leaves, and never widens the sheet. */
.urgent {
  flex: 1;
  width: 0;
}

.urgent :deep(.prompt) {
  padding: 0 0 0 20px;
  line-height: 1.1;
}

h2 {
  font-size: 52px;
}
</style>
