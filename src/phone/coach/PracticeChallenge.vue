<script setup lang="ts">
import type { Look } from '#shared/looks'
import { useWords } from '#ui/i18n/words'
import CallSlider from '../table/CallSlider.vue'

/** The table's own slider, with the guest's own shout. */
defineProps<{ look: Look; said: string }>()
defineEmits<{ confirm: [] }>()

const words = useWords()
</script>

<template>
  <CallSlider
    :shout="words.call(look.call)"
    :prompt="$t('table.slide')"
    :question="$t('table.challenge', { said })"
    grave
    @confirm="$emit('confirm')"
  />
</template>
