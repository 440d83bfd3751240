<script setup lang="ts">
import RulesPage from './game/RulesPage.vue'
import HostFrame from './HostFrame.vue'

defineProps<{ wide?: boolean }>()
defineEmits<{ done: [] }>()
</script>

<template>
  <HostFrame :wide @done="$emit('done')"><RulesPage /></HostFrame>
</template>
