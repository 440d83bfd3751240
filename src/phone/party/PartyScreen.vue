<script setup lang="ts">
import { useHub } from '#ui/connection/hub'
import Interlude from './Interlude.vue'
import PartyOver from './PartyOver.vue'
import { useWordsReady } from './words'

/** A party, while this phone has no game to show. */
const { room } = useHub()
const ready = useWordsReady()
</script>

<template>
  <template v-if="ready && room?.event">
    <PartyOver v-if="room.event.stage === 'over'" :event="room.event" />
    <Interlude v-else :event="room.event" />
  </template>
</template>
