<script setup lang="ts">
import PickerPage from './game/PickerPage.vue'
import HostFrame from './HostFrame.vue'

defineProps<{ wide?: boolean }>()
defineEmits<{ done: [] }>()
</script>

<template>
  <HostFrame :wide @done="$emit('done')"><PickerPage /></HostFrame>
</template>
