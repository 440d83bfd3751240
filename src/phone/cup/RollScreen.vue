<script setup lang="ts">
import { computed } from 'vue'
import type { GameMessage } from '#shared/protocol/game'
import { useNames } from '../parts/names'
import Recap from '../table/Recap.vue'
import { useSentences } from '../table/sentences'
import TableButton from '../table/TableButton.vue'
import CupScreen from './CupScreen.vue'

/** A player's roll in a game. `notes` are lines about this round. */
const { game } = defineProps<{
  game: GameMessage
  player: string
  notes?: readonly string[]
  roll: () => Promise<unknown>
}>()

const sentences = useSentences()
const { cupOf } = useNames()

const standing = computed(() => sentences.standing(game))
</script>

<template>
  <CupScreen :cup="cupOf(player)" :player :roll>
    <p v-if="standing" data-standing>{{ standing }}</p>
    <Recap v-else />
    <p v-for="note in notes" :key="note" class="coach">{{ note }}</p>
    <template #controls><TableButton :game /></template>
  </CupScreen>
</template>
