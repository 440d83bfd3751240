<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import type { PlayerView } from '#shared/protocol/room'
import { useHost } from '#ui/host/host'
import PlayerPage from '#ui/host/players/PlayerPage.vue'
import Card from '#ui/kit/Card.vue'
import Tile from '#ui/kit/Tile.vue'
import InRounds from './InRounds.vue'
import MoveForm from './MoveForm.vue'
import { costOfMoving, matchOf, reinstatementOf, tablesToMoveTo } from './move-reinstate'
import { usePlayerStatus } from './status'

const { player } = defineProps<{ player: PlayerView }>()

const { t } = useI18n()
const { hub, room, run } = useHost()
const statusOf = usePlayerStatus()

const present = computed(() => room.value.players.some(({ id }) => id === player.id))
const running = computed(() => (room.value.tournament?.stage ?? 'over') !== 'over')

const moveCost = computed(() => {
  const cost = costOfMoving(room.value.tournament, player)
  return cost && t(`desk.move.cost.${cost}`)
})

const reinstating = computed(() => {
  const { tournament, desk } = room.value
  const removed = desk.removed.some(({ id }) => id === player.id)
  const game = hub.games.value.get(matchOf(tournament, player.id)?.table ?? 0)
  const to = (present.value || removed) && reinstatementOf(tournament, player, removed, game)
  if (!to) return null
  const cost = to === 'table' && player.entry === 'friendly' ? t('desk.move.cost.friendly') : ''
  return `${t(`desk.reinstate.to.${to}`)} ${cost}`
})
</script>

<template>
  <Card class="stack">
    <p class="accent" role="status">{{ statusOf(player) }}</p>
    <MoveForm
      v-if="present && running && !room.tournament?.final"
      :player
      :tables="tablesToMoveTo(room.tournament, player.id)"
      :cost="moveCost"
    >
      <p v-if="player.entry !== 'through'" class="quiet">{{ t('desk.move.none') }}</p>
    </MoveForm>
    <InRounds
      v-if="room.event && room.rounds && room.event.stage !== 'over'"
      :key="player.id"
      :player
      :present
      :event="room.event"
      :rounds="room.rounds"
    />
    <Tile
      v-if="reinstating"
      icon="plus"
      :label="t('desk.reinstate.name')"
      :line="reinstating"
      @press="run({ type: 'reinstate', player: player.id })"
    />
    <p v-else-if="running && player.outBecause" class="quiet">{{ t('desk.reinstate.late') }}</p>
    <PlayerPage v-if="present" :id="player.id" />
  </Card>
</template>
