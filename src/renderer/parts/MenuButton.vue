<script setup lang="ts">
import Icon from '#ui/Icon.vue'
import { useNight } from '../stores/night'
import SheetButton from './SheetButton.vue'

const night = useNight()
</script>

<template>
  <SheetButton v-if="night.hosting" :sheet="{ name: 'menu' }"
    ><Icon name="menu" />{{ $t('sheet.menu') }}</SheetButton
  >
  <SheetButton v-else :sheet="{ name: 'sound' }" />
</template>
