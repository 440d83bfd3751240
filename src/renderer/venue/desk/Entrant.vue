<script setup lang="ts">
import { computed, ref } from 'vue'
import { useI18n } from 'vue-i18n'
import type { PlayerView } from '#shared/protocol/room'
import Tile from '#ui/host/controls/Tile.vue'
import { useHost } from '#ui/host/host'
import PlayerPage from '#ui/host/players/PlayerPage.vue'
import { useWhereabouts } from './whereabouts'

const { player } = defineProps<{ player: PlayerView }>()

const { t } = useI18n()
const { room, run } = useHost()
const whereabouts = useWhereabouts()

const wanted = ref<number | null>(null)

const present = computed(() => room.value.players.some(({ id }) => id === player.id))
const running = computed(() => (room.value.tournament?.stage ?? 'over') !== 'over')
const stillIn = computed(() => ['called', 'seated', 'through'].includes(player.entry ?? ''))
const open = computed(() =>
  (room.value.tournament?.heats.at(-1) ?? []).filter(
    (match) => match.stage === 'seating' && !match.players.includes(player.id),
  ),
)

async function move(table: number): Promise<void> {
  if (await run({ type: 'move', player: player.id, table })) wanted.value = null
}
</script>

<template>
  <p class="brass" role="status">{{ whereabouts(player) }}</p>
  <form v-if="present && open.length > 0" class="row" @submit.prevent="wanted && move(wanted)">
    <select v-model="wanted" class="field" :aria-label="t('venue.move.to')">
      <option :value="null" disabled>{{ t('venue.move.to') }}</option>
      <option v-for="{ table, players } in open" :key="table" :value="table">
        {{ t('table.number', table) }} · {{ t('venue.players', players.length) }}
      </option>
    </select>
    <button class="button primary" :disabled="!wanted">{{ t('venue.move.name') }}</button>
  </form>
  <p v-else-if="present && running" class="quiet">{{ t('venue.move.none') }}</p>
  <Tile
    v-if="running && !stillIn"
    icon="plus"
    :label="t('venue.reinstate.name')"
    :line="t('venue.reinstate.line')"
    @press="run({ type: 'reinstate', player: player.id })"
  />
  <PlayerPage v-if="present" :id="player.id" />
</template>

<style scoped>
select {
  flex: 3 1 10em;
}
</style>
