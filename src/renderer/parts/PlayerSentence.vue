<script setup lang="ts">
import { I18nT } from 'vue-i18n'
import PlayerName from './PlayerName.vue'

/** A message whose `{name}` is a player, with their hat. The default slot fills `{said}`. */
defineProps<{ message: string; player: string; count?: number }>()
</script>

<template>
  <I18nT :keypath="message" :plural="count" tag="p" scope="global">
    <template #name><PlayerName :player /></template>
    <template #said><slot /></template>
  </I18nT>
</template>
