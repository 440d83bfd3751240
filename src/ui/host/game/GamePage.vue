<script setup lang="ts">
import { computed } from 'vue'
import { useHost } from '../host'
import { useLiveGame } from './live-game'
import PickerPage from './PickerPage.vue'
import PlayPage from './PlayPage.vue'
import RulesPage from './RulesPage.vue'

defineProps<{ picker?: boolean }>()

const { room } = useHost()
const game = useLiveGame()
const inTournament = computed(() => (room.value.tournament?.stage ?? 'over') !== 'over')
</script>

<template>
  <PlayPage v-if="game || inTournament" :game />
  <PickerPage v-else-if="picker" />
  <RulesPage v-else />
</template>
