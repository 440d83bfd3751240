<script setup lang="ts">
import type { PlayerView } from '#shared/protocol/room'
import Cup from '../../cast/Cup.vue'

/** A player's cup away from a game: asleep while their phone is offline. */
defineProps<{ player: PlayerView }>()
</script>

<template>
  <Cup :player :mood="player.online || player.bot ? 'idle' : 'asleep'" still />
</template>
