<script setup lang="ts">
import { useEventListener } from '@vueuse/core'
import { provide, ref } from 'vue'
import { HUB } from '#ui/connection/hub'
import { lazyComponent } from '#ui/lazy-loading'
import { provideHost } from '#ui/host/host'
import { useRoomLanguage } from '#ui/i18n/translator'
import { useSound } from '#ui/sound/sound'
import RoomCodeScreen from './RoomCodeScreen.vue'
import LivingRoom from './LivingRoom.vue'
import StatusBanner from './notices/StatusBanner.vue'
import PartyNight from './party/PartyNight.vue'
import { useSpotlight } from './party/spotlight'
import { routeOf } from './route'
import Sheets from './sheets/Sheets.vue'
import { Music } from './sound/music'
import { useTakeover } from './sound/takeover'
import Stage from './stage/Stage.vue'
import { useNight } from './stores/night'
import { useSheets } from './stores/sheets'

// Late, so that a living room downloads none of it.
const VenueNight = lazyComponent(() => import('./venue/VenueNight.vue'))

const route = routeOf(location)
const night = useNight()
const table = route.page === 'host' ? null : route.table

provide(HUB, night.hub)
provideHost(night.hub, { wide: ref(true), done: useSheets().close })
night.connect(route)
useRoomLanguage(night.hub.room)
useSound().unlock()
useTakeover()
const spotlight = useSpotlight()

// A new link pasted into this tab differs only in its key, which loads nothing by itself.
useEventListener('hashchange', () => location.reload())
</script>

<template>
  <Stage>
    <RoomCodeScreen v-if="!night.room || night.hub.status.value === 'refused'" :route />
    <template v-else>
      <div data-behind-sheets>
        <StatusBanner :room="night.room" />
        <PartyNight
          v-if="night.room.event?.kind === 'party'"
          :room="night.room"
          :event="night.room.event"
          :table
        />
        <VenueNight
          v-else-if="night.room.venue || night.room.announcement"
          :room="night.room"
          :table
        />
        <LivingRoom v-else :room="night.room" :table="table ?? 1" />
        <div v-if="night.screen !== undefined" class="screen-number quiet">
          {{ $t('door.screen', { number: night.screen }) }}
        </div>
      </div>
      <Sheets :room="night.room" />
      <Music :table="table ?? (night.room.event ? spotlight.table : 1)" />
    </template>
  </Stage>
</template>

<style scoped>
/* Just below the margin, which is the one place that every screen leaves free. */
.screen-number {
  position: absolute;
  bottom: 16px;
  left: 96px;
  line-height: 36px;
}
</style>
