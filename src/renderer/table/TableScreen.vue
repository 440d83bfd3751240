<script setup lang="ts">
import type { GameMessage } from '#shared/protocol/game'
import { useHost } from '#ui/host/host'
import { useReveal } from '#ui/table-clock'
import AnnouncementBand from '../notices/AnnouncementBand.vue'
import RevealScreen from '../reveal/RevealScreen.vue'
import { useTableSounds } from '../sound/table-sounds'
import { useNight } from '../stores/night'
import TableInPlay from './TableInPlay.vue'

/** One table, in play or in a reveal. `label` names it where there are several, after its `mark`. */
const { game } = defineProps<{ game: GameMessage; label?: string }>()

const night = useNight()
const { run } = useHost()
const { beat } = useReveal(() => game)
useTableSounds(() => game, beat)
</script>

<template>
  <section class="screen" :data-phase="game.phase" :data-beat="beat">
    <AnnouncementBand
      v-if="night.room?.announcement"
      :key="night.room.announcementId"
      :text="night.room.announcement"
    />
    <!-- A cut, whose cups then move in: without a GPU, fading a whole screen drops frames. -->
    <RevealScreen
      v-if="game.phase === 'reveal' && !game.paused"
      :game
      :label
      @skip="run({ type: 'skip', table: game.table })"
    />
    <TableInPlay v-else :game :label><slot name="mark" /></TableInPlay>
  </section>
</template>
