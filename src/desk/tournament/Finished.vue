<script setup lang="ts">
import { computed } from 'vue'
import type { TournamentView } from '#shared/protocol/tournament'
import Cup from '#ui/cast/Cup.vue'
import { useEndCommands } from '#ui/host/end-commands'
import { useHost } from '#ui/host/host'
import Card from '#ui/kit/Card.vue'
import Tile from '#ui/kit/Tile.vue'
import EarlierChampions from '#ui/venue/EarlierChampions.vue'
import { useExport } from '../league/export'

const { tournament } = defineProps<{ tournament: TournamentView }>()

const download = useExport()
const { hub, room, run } = useHost()
const { newNight } = useEndCommands()

const champion = computed(() => hub.player(tournament.champion))

/** The league files a tournament under its event's id. */
const event = computed(() =>
  room.value.summary.events.filter(({ kind }) => kind === 'knockout').pop(),
)
</script>

<template>
  <Card class="stack">
    <h2 class="display heading">
      <Cup v-if="champion" :player="champion" mood="champion" still />
      {{ champion ? $t('play.champion', { name: champion.name }) : $t('play.tournamentOver') }}
    </h2>
    <EarlierChampions :room />
    <div class="tiles">
      <Tile
        v-if="event"
        icon="crown"
        :label="$t('desk.league.exportResults')"
        :line="$t('desk.finished.export')"
        @press="download({ sheet: 'results', night: event.id })"
      />
      <Tile
        icon="ring"
        :label="$t('desk.finished.again')"
        :line="$t('desk.finished.againLine')"
        @press="run({ type: 'lobby' })"
      />
      <Tile
        icon="moon"
        :label="$t('host.new-night.name')"
        :line="$t('host.new-night.line')"
        @press="newNight"
      />
    </div>
  </Card>
</template>

<style scoped>
h2 {
  display: flex;
  align-items: center;
}

.cup {
  margin: 0 var(--space-6) 0 var(--space-4);
  font-size: var(--picture);
}
</style>
