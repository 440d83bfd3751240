<script setup lang="ts">
import { useNight } from '../stores/night'
import SheetButton from './SheetButton.vue'

const night = useNight()
</script>

<template>
  <SheetButton v-if="night.hosting" :sheet="{ name: 'menu' }" icon="menu" />
  <SheetButton v-else :sheet="{ name: 'sound' }" icon="sound" />
</template>
