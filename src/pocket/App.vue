<script setup lang="ts">
import { useEventListener } from '@vueuse/core'
import { computed, watch, watchEffect } from 'vue'
import { useHub } from '#ui/connection/hub'
import Button from '#ui/kit/Button.vue'
import Frame from '../phone/Frame.vue'
import { useSensor, useShakeListening } from '../phone/motion/sensor'
import { useSheets } from '../phone/stores/sheets'
import TableScreen from '../phone/table/TableScreen.vue'
import PocketBar from './parts/PocketBar.vue'
import PocketNotes from './parts/PocketNotes.vue'
import { useScreen } from './route'
import PocketSheet from './sheets/PocketSheet.vue'
import { useNight } from './stores/night'
import { useOffline } from './stores/offline'
import { usePlace } from './stores/place'
import { useShark } from './stores/shark'
import { useTable } from './stores/table'

const { status } = useHub()
const night = useNight()
const offline = useOffline()
const place = usePlace()
const shark = useShark()
const sensor = useSensor()
const sheets = useSheets()
const table = useTable()
const screen = useScreen()

const rolling = computed(() =>
  place.current === 'table' ? table.live !== undefined : place.current !== 'home',
)
const reloadable = computed(() => night.saving && status.value === 'online')

watch(status, sheets.close)
// Each new game tries again for a shark that could not be had.
watch([() => table.hasShark, rolling], () => table.hasShark && shark.load(), { immediate: true })
useEventListener('online', () => table.hasShark && shark.load())
// An update loads the page afresh, so it waits until nothing is going on, here or in another tab.
watchEffect(() => {
  const idle = place.current === 'home' && !table.live && !sheets.current
  if (idle && reloadable.value) offline.update()
})

if (sensor.state === 'insecure') sensor.state = 'out-of-reach'
useShakeListening(
  () => rolling.value && !sheets.current,
  () => reloadable.value && offline.keeping === 'kept',
)
</script>

<template>
  <Frame :screen>
    <template #bar><PocketBar v-if="status === 'online'" /></template>
    <template #notes><PocketNotes /></template>
    <PocketSheet v-if="sheets.current" :sheet="sheets.current" />
    <footer v-else-if="screen === TableScreen && table.awaited">
      <Button v-if="table.told" kind="primary" class="main" @click="table.endReveal">
        {{ $t('play.next') }}
      </Button>
    </footer>
  </Frame>
</template>

<style scoped>
/* Its room is kept from the start of the reveal, so that nothing moves when the button comes. */
footer {
  display: grid;
  flex: none;
  align-self: center;
  width: min(100%, 26em);
  height: var(--target);
  margin-top: var(--space-1);
}

footer > .kit-button.main {
  min-height: 0;
}
</style>
