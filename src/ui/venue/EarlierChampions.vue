<script setup lang="ts">
import { computed } from 'vue'
import type { RoomMessage } from '#shared/protocol/room'
import { nameAFew } from './words'

/** Who won tonight's events before the one on show, latest first. */
const { room } = defineProps<{ room: RoomMessage }>()

const names = computed(() =>
  room.summary.events
    .filter(({ kind }) => kind === 'knockout' || kind === 'rounds')
    .reverse()
    .slice(room.tournament ? 1 : 0)
    .flatMap(({ champions }) => champions.map(({ name }) => name)),
)
</script>

<template>
  <p v-if="names.length > 0">
    {{ $t('venue.champion.earlier', { names: nameAFew(names) }, names.length) }}
  </p>
</template>
