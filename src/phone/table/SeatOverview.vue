<script setup lang="ts">
import type { GameMessage } from '#shared/protocol/game'
import SeatList from './SeatList.vue'

defineProps<{ game: GameMessage }>()
</script>

<template>
  <div class="middle felt" tabindex="0" role="group" :aria-label="$t('sheet.table')">
    <SeatList :game />
  </div>
</template>
