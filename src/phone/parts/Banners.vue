<script setup lang="ts">
import { useTimeout } from '@vueuse/core'
import { computed, watch } from 'vue'
import { LIMITS } from '#shared/limits'
import { useHub } from '#ui/connection/hub'
import { HostControls } from '../lazy-parts'
import { useEntrance } from '../stores/entrance'
import { usePhoneHolder } from '../stores/phone-holder'
import GuestNotes from './GuestNotes.vue'
import Notices from './Notices.vue'

const { status, room, player } = useHub()
const entrance = useEntrance()
const holder = usePhoneHolder()

const away = computed(() => status.value === 'away')
const long = useTimeout(6000, { controls: true, immediate: false })
watch(away, () => long.start())

/** The host's parts are downloaded only once there is something to decide. */
const hostNeeded = computed(() => {
  if (!room.value?.desk || room.value.seating) return false
  const { players, requests, desk } = room.value
  const heldUp = player(holder.game?.active)?.online === false
  return heldUp || players.length >= LIMITS.table || requests.length > 0 || desk.notices.length > 0
})
</script>

<template>
  <Teleport :to="entrance.shown?.notices" :disabled="!entrance.shown">
    <Notices
      :trouble="away ? `${$t('link.away')} ${long.ready.value ? $t('link.check-wifi') : ''}` : ''"
    >
      <GuestNotes v-if="status !== 'refused'" />
      <template #below><HostControls v-if="hostNeeded" part="prompts" class="alerts" /></template>
    </Notices>
  </Teleport>
</template>

<style scoped>
.alerts {
  margin-bottom: var(--gap);
}
</style>
