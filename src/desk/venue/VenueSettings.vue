<script setup lang="ts">
import { ref } from 'vue'
import { LIMITS } from '#shared/limits'
import { useHost } from '#ui/host/host'
import JoinPage from '#ui/host/join/JoinPage.vue'
import RoomPage from '#ui/host/room/RoomPage.vue'
import SettingsPage from '#ui/host/room/SettingsPage.vue'
import TextField from '#ui/host/TextField.vue'
import Drilldown from '#ui/kit/Drilldown.vue'
import Tile from '#ui/kit/Tile.vue'
import LogoPicker from './LogoPicker.vue'

const PAGES = {
  join: { icon: 'wifi', page: JoinPage },
  settings: { icon: 'switches', page: SettingsPage },
  room: { icon: 'locked', page: RoomPage },
} as const

/** What stays the same from week to week. */
defineProps<{ secret: string }>()

const { room, run } = useHost()

const name = ref(room.value.venueName)
const open = ref<keyof typeof PAGES | null>(null)

function rename(): void {
  if (name.value.trim() !== room.value.venueName)
    void run({ type: 'configure', venueName: name.value })
}

function print(): void {
  location.assign(`/print?room=${room.value.code}`)
}
</script>

<template>
  <Drilldown :open="open !== null" :title="open ? $t(`host.tab.${open}`) : ''" @back="open = null">
    <div class="tiles">
      <div class="stack">
        <form @submit.prevent="rename" @focusout="rename">
          <TextField
            v-model="name"
            :label="$t('desk.brand.name')"
            :longest="LIMITS.titleLength"
            :saved="room.venueName"
          />
        </form>
        <LogoPicker :secret />
      </div>
      <div class="stack">
        <Tile
          icon="pencil"
          :label="$t('desk.print.title')"
          :line="$t('desk.print.line')"
          @press="print"
        />
        <Tile
          v-for="({ icon }, id) in PAGES"
          :key="id"
          :icon
          :label="$t(`host.tab.${id}`)"
          :line="$t(`desk.settings.${id}`)"
          @press="open = id"
        />
      </div>
    </div>
    <template #subpage><component :is="PAGES[open].page" v-if="open" /></template>
  </Drilldown>
</template>
