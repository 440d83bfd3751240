<script setup lang="ts">
import { provide, watchEffect } from 'vue'
import { HUB } from '#ui/connection/hub'
import { preferredLanguage } from '#ui/i18n/languages'
import { useTranslator } from '#ui/i18n/translator'
import { useSound } from '#ui/sound/sound'
import Door from './door/Door.vue'
import LivingRoom from './LivingRoom.vue'
import Banner from './notices/Banner.vue'
import type { Route } from './route'
import Sheets from './sheets/Sheets.vue'
import { useNight } from './stores/night'
import { VenueNight } from './venue/lazy'

const { route } = defineProps<{ route: Route }>()

const night = useNight()
const translator = useTranslator()
const table = route.page === 'host' ? null : route.table

provide(HUB, night.hub)
night.connect(route)
useSound().unlock()

watchEffect(() => {
  void translator.setLanguage(night.room?.language ?? preferredLanguage(navigator.languages))
})
</script>

<template>
  <Door v-if="!night.room || night.hub.status.value === 'refused'" :route />
  <template v-else>
    <div data-behind-sheets>
      <Banner :room="night.room" />
      <VenueNight v-if="night.room.venue || night.room.announcement" :room="night.room" :table />
      <LivingRoom v-else :room="night.room" :table="table ?? 1" />
    </div>
    <Sheets :room="night.room" />
  </template>
</template>
