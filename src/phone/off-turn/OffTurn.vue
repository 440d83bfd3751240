<script setup lang="ts">
import { computed } from 'vue'
import { objectionToPredicting } from '#shared/predictions'
import type { GameMessage } from '#shared/protocol/game'
import { useHub } from '#ui/connection/hub'
import { usePhoneSender } from '../stores/sender'
import Ballot from './Ballot.vue'
import Reactions from './Reactions.vue'

/** What there is to do while someone else plays. A `juror` has nothing else, so their envelope stays. */
const { game, player } = defineProps<{ game: GameMessage; player: string; juror?: boolean }>()

const { room } = useHub()
const { run } = usePhoneSender()

const open = computed(() => objectionToPredicting(game, player, room.value?.yours ?? []) === null)
</script>

<template>
  <Ballot
    v-if="open || juror"
    :open
    :slim="!juror"
    :vote="game.votes?.[player]"
    @vote="run({ type: juror ? 'vote' : 'predict', player, turn: game.turn, says: $event })"
  />
  <Reactions v-if="room?.reactions" :player />
</template>
