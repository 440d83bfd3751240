<script setup lang="ts">
import { useHub } from '#ui/connection/hub'
import { HOUSE_LOOK } from '../parts/house-look'
import { useOwnPlayers } from '../stores/own-players'
import { useSheets } from '../stores/sheets'
import Practice from './Practice.vue'
import Review from './Review.vue'

defineProps<{ name: 'practice' | 'review' }>()

const { room } = useHub()
const own = useOwnPlayers()
const sheets = useSheets()
</script>

<template>
  <Review v-if="name === 'review'" />
  <Practice
    v-else-if="room"
    :first="room.lineup.game"
    :look="own.players[0]?.look ?? HOUSE_LOOK"
    @done="sheets.close"
  />
</template>
