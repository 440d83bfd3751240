<script setup lang="ts">
import { useId } from 'vue'
import Button from './Button.vue'

/** `verb` names the deed, and `alternative` a second way to do it. Cancel comes first, for the focus. */
defineProps<{ title: string; consequence: string; verb: string; alternative?: string }>()
defineEmits<{ answer: [answer: 'cancel' | 'confirm' | 'alternative'] }>()

const id = useId()
</script>

<template>
  <div
    class="stack centred"
    role="alertdialog"
    :aria-labelledby="id"
    :aria-describedby="`${id}-why`"
  >
    <h2 :id class="display title">{{ title }}</h2>
    <p :id="`${id}-why`">{{ consequence }}</p>
    <slot />
    <div class="row centred">
      <Button @click="$emit('answer', 'cancel')">{{ $t('kit.cancel') }}</Button>
      <Button v-if="alternative" kind="danger" @click="$emit('answer', 'alternative')">
        {{ alternative }}
      </Button>
      <Button kind="danger" @click="$emit('answer', 'confirm')">{{ verb }}</Button>
    </div>
  </div>
</template>
