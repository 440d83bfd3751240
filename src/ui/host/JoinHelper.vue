<script setup lang="ts">
import JoinPage from './join/JoinPage.vue'
import HostFrame from './HostFrame.vue'

defineProps<{ wide?: boolean }>()
defineEmits<{ done: [] }>()
</script>

<template>
  <HostFrame :wide @done="$emit('done')"><JoinPage /></HostFrame>
</template>
