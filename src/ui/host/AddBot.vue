<script setup lang="ts">
import LevelTiles from './players/LevelTiles.vue'
import HostFrame from './HostFrame.vue'

defineProps<{ wide?: boolean }>()
defineEmits<{ done: [] }>()
</script>

<template>
  <HostFrame :wide @done="$emit('done')"><LevelTiles @added="$emit('done')" /></HostFrame>
</template>
