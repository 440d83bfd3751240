<script setup lang="ts">
import { inTournament } from '../endings'
import { useHost } from '../host'
import { useLiveGame } from './live-game'
import PickerPage from './PickerPage.vue'
import PlayPage from './PlayPage.vue'
import RulesPage from './RulesPage.vue'

defineProps<{ picker?: boolean }>()

const { room } = useHost()
const game = useLiveGame()
</script>

<template>
  <PlayPage v-if="game || inTournament(room)" :game />
  <PickerPage v-else-if="picker" />
  <RulesPage v-else />
</template>
