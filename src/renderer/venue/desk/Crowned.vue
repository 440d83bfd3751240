<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import type { TournamentView } from '#shared/protocol/tournament'
import { useHub } from '#ui/connection/hub'
import Tile from '#ui/host/controls/Tile.vue'
import { useHost } from '#ui/host/host'
import { useExport } from '../league/export'

defineProps<{ tournament: TournamentView }>()

const { t } = useI18n()
const hub = useHub()
const download = useExport()
const { room, run, askThenRun } = useHost()

function newNight(): void {
  const question = {
    title: t('host.new-night.ask'),
    consequence: t('host.new-night.consequence'),
    verb: t('host.new-night.name'),
  }
  void askThenRun(question, { type: 'new-night' })
}
</script>

<template>
  <div class="stack">
    <h2 class="display heading">
      {{
        tournament.champion
          ? t('venue.champion.is', { name: hub.player(tournament.champion)?.name })
          : t('venue.over')
      }}
    </h2>
    <div class="tiles">
      <Tile
        icon="crown"
        :label="t('venue.league.exportResults')"
        :line="t('venue.crowned.export')"
        @press="download({ sheet: 'results', night: room.night })"
      />
      <Tile
        icon="ring"
        :label="t('venue.crowned.again')"
        :line="t('venue.crowned.againLine')"
        @press="run({ type: 'lobby' })"
      />
      <Tile
        icon="moon"
        :label="t('host.new-night.name')"
        :line="t('host.new-night.line')"
        @press="newNight"
      />
    </div>
  </div>
</template>
