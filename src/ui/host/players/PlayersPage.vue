<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { useI18n } from 'vue-i18n'
import { LIMITS } from '#shared/limits'
import Button from '../../kit/Button.vue'
import Drilldown from '../../kit/Drilldown.vue'
import Pager from '../../kit/Pager.vue'
import { inVenueEvent } from '../end-commands'
import { useHost } from '../host'
import { useAddPlayer } from './add-remove'
import AddBotPage from './AddBotPage.vue'
import PlayerPage from './PlayerPage.vue'
import PlayerPicker from './PlayerPicker.vue'

const TITLES = {
  bot: 'play.addBot',
  removed: 'host.undo.name',
}

const { t } = useI18n()
const { room, run, done } = useHost()
const addPlayer = useAddPlayer()

const subpage = ref<{ player: string } | keyof typeof TITLES | null>(null)
const title = computed(() =>
  typeof subpage.value === 'string' ? t(TITLES[subpage.value]) : t('host.tab.players'),
)
const canTap = computed(
  () => !room.value.venue && room.value.players.filter((it) => !it.bot).length > 1,
)
const removed = computed(() => [...room.value.desk.removed].reverse())
/** In a tournament it is the desk that reinstates, since that also decides where they play. */
const canUndo = computed(() => removed.value.length > 0 && !inVenueEvent(room.value))

watch(removed, ({ length }) => {
  if (length === 0 && subpage.value === 'removed') subpage.value = null
})

async function toggleTapping(): Promise<void> {
  const on = room.value.seating === null
  if ((await run({ type: 'seating', on })) && on) done()
}
</script>

<template>
  <Drilldown :open="subpage !== null" :title @back="subpage = null">
    <Pager :items="room.players" :size="LIMITS.table">
      <template #default="{ page }">
        <PlayerPicker :players="page" @pick="subpage = { player: $event }" />
      </template>
      <template #beside>
        <Button small icon="plus" @click="subpage = 'bot'">{{ t('host.bot') }}</Button>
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
      <template v-else-if="subpage === 'removed'">
        <p>{{ t('host.undo.line') }}</p>
        <Pager v-slot="{ page }" :items="removed" :size="LIMITS.table - 4">
          <PlayerPicker
            :players="page"
            :detail="t('host.undo.verb')"
            compact
            @pick="addPlayer({ type: 'reinstate', player: $event })"
          />
        </Pager>
      </template>
      <PlayerPage v-else-if="subpage" :id="subpage.player" @gone="subpage = null" />
    </template>
  </Drilldown>
</template>
