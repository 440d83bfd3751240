<script setup lang="ts">
import AfterGameButtons from './game/AfterGameButtons.vue'
import HostFrame from './HostFrame.vue'

defineEmits<{ summary: [] }>()
</script>

<template>
  <HostFrame><AfterGameButtons @summary="$emit('summary')" /></HostFrame>
</template>
