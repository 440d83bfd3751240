<script setup lang="ts">
import { computed, ref } from 'vue'
import { useI18n } from 'vue-i18n'
import { LIMITS } from '#shared/limits'
import Icon from '../../Icon.vue'
import Detour from '../controls/Detour.vue'
import Paged from '../controls/Paged.vue'
import { inTournament } from '../endings'
import { useHost } from '../host'
import LevelTiles from './LevelTiles.vue'
import PlayerPage from './PlayerPage.vue'
import RemovedList from './RemovedList.vue'
import SeatGrid from './SeatGrid.vue'

const TITLES = {
  bot: 'host.bot.add',
  removed: 'host.undo.name',
}

const { t } = useI18n()
const { room, run, done } = useHost()

const detour = ref<{ player: string } | keyof typeof TITLES | null>(null)
const title = computed(() =>
  typeof detour.value === 'string' ? t(TITLES[detour.value]) : t('host.tab.players'),
)
const canTap = computed(
  () => !room.value.venue && room.value.players.filter((it) => !it.bot).length > 1,
)
/** In a tournament it is the desk that reinstates, since that also decides where they play. */
const canUndo = computed(() => room.value.desk.removed.length > 0 && !inTournament(room.value))

async function toggleTapping(): Promise<void> {
  const on = room.value.seating === null
  if ((await run({ type: 'seating', on })) && on) done()
}
</script>

<template>
  <Detour :open="detour !== null" :title @back="detour = null">
    <Paged :items="room.players" :size="LIMITS.table">
      <template #default="{ page }">
        <SeatGrid :players="page" @pick="detour = { player: $event }" />
      </template>
      <template #beside>
        <button class="button" @click="detour = 'bot'">
          <Icon name="plus" />{{ t('host.bot.short') }}
        </button>
        <button v-if="canTap || room.seating" class="button" @click="toggleTapping">
          <Icon name="ring" />{{
            room.seating ? t('host.tapping.finish') : t('host.tapping.start')
          }}
        </button>
        <button v-if="canUndo" class="button" @click="detour = 'removed'">
          {{ t('host.undo.name') }}
        </button>
      </template>
    </Paged>
    <template #detour>
      <LevelTiles v-if="detour === 'bot'" @added="detour = null" />
      <RemovedList v-else-if="detour === 'removed'" @emptied="detour = null" />
      <PlayerPage v-else-if="detour" :id="detour.player" @gone="detour = null" />
    </template>
  </Detour>
</template>
