<script setup lang="ts">
import PlayerPage from './players/PlayerPage.vue'
import HostFrame from './HostFrame.vue'

defineProps<{ player: string; wide?: boolean }>()
defineEmits<{ done: [] }>()
</script>

<template>
  <HostFrame :wide @done="$emit('done')"
    ><PlayerPage :id="player" @gone="$emit('done')"
  /></HostFrame>
</template>
