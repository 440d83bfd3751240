<script setup lang="ts">
import { computed } from 'vue'
import { LIMITS } from '#shared/limits'
import { useHub } from '#ui/connection/hub'
import { usePhoneHolder } from '../stores/phone-holder'
import { HostControls } from '../lazy-parts'

const hub = useHub()
const holder = usePhoneHolder()

/** The host's parts are downloaded only once there is something to decide. */
const needed = computed(() => {
  const room = hub.room.value
  if (!room?.desk || room.seating) return false
  const heldUp = hub.player(holder.game?.active)?.online === false
  const full = room.players.length >= LIMITS.table
  return heldUp || full || room.requests.length > 0 || room.desk.notices.length > 0
})
</script>

<template>
  <HostControls v-if="needed" part="prompts" class="alerts small" />
</template>

<style scoped>
.alerts {
  margin-bottom: 0.4em;
}
</style>
