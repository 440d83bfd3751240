<script setup lang="ts">
import { computed, ref } from 'vue'
import { useI18n } from 'vue-i18n'
import { LIMITS } from '#shared/limits'
import Button from '../../kit/Button.vue'
import Drilldown from '../../kit/Drilldown.vue'
import Pager from '../../kit/Pager.vue'
import { inTournament } from '../endings'
import { useHost } from '../host'
import AddBotPage from './AddBotPage.vue'
import PlayerPage from './PlayerPage.vue'
import RemovedList from './RemovedList.vue'
import PlayerShelf from './PlayerShelf.vue'

const TITLES = {
  bot: 'play.addBot',
  removed: 'host.undo.name',
}

const { t } = useI18n()
const { room, run, done } = useHost()

const subpage = ref<{ player: string } | keyof typeof TITLES | null>(null)
const title = computed(() =>
  typeof subpage.value === 'string' ? t(TITLES[subpage.value]) : t('host.tab.players'),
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
  <Drilldown :open="subpage !== null" :title @back="subpage = null">
    <Pager :items="room.players" :size="LIMITS.table">
      <template #default="{ page }">
        <PlayerShelf :players="page" @pick="subpage = { player: $event }" />
      </template>
      <template #beside>
        <Button small icon="plus" @click="subpage = 'bot'">{{ t('host.bot.short') }}</Button>
        <Button v-if="canTap || room.seating" small icon="ring" @click="toggleTapping">
          {{ room.seating ? t('host.tapping.finish') : t('host.tapping.start') }}
        </Button>
        <Button v-if="canUndo" small @click="subpage = 'removed'">
          {{ t('host.undo.name') }}
        </Button>
      </template>
    </Pager>
    <template #subpage>
      <AddBotPage v-if="subpage === 'bot'" @added="subpage = null" />
      <RemovedList v-else-if="subpage === 'removed'" @emptied="subpage = null" />
      <PlayerPage v-else-if="subpage" :id="subpage.player" @gone="subpage = null" />
    </template>
  </Drilldown>
</template>
