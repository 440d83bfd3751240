<script setup lang="ts">
import type { EventStanding } from '#shared/protocol/event'
import { useHub } from '#ui/connection/hub'
import PlaceList from '../parts/PlaceList.vue'

defineProps<{ standings: readonly EventStanding[] }>()

const { room } = useHub()
</script>

<template>
  <PlaceList
    v-slot="{ row }"
    :rows="standings"
    :own="room?.yours ?? []"
    :aria-label="$t('party.standings')"
  >
    <span class="display">{{ row.points }}</span>
  </PlaceList>
</template>
