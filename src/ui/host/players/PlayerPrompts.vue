<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import { useHub } from '../../connection/hub'
import Button from '../../kit/Button.vue'
import Prompt from '../../kit/Prompt.vue'
import { useHost } from '../host'
import { useRemovePlayer } from './add-remove'
import SeatRequests from './SeatRequests.vue'

/** One thing at a time, most pressing first, so that a host who also plays keeps their screen. */
const { t } = useI18n()
const hub = useHub()
const remove = useRemovePlayer()
const { room, liveGame: game, run } = useHost()

const missing = computed(() => {
  const player = hub.player(game.value?.active)
  const covered = player && (player.bot || game.value?.standIns.includes(player.id))
  return player?.online || covered ? undefined : player
})
</script>

<template>
  <SeatRequests v-if="room.requests.length > 0" />
  <Prompt v-else-if="missing" :text="t('host.missing', { name: missing.name })">
    <Button small @click="remove(missing.id, { whileOffline: true })">
      {{ t('host.remove.name') }}
    </Button>
    <Button small kind="primary" @click="run({ type: 'stand-in', player: missing.id, on: true })">
      {{ t('host.stand-in.name') }}
    </Button>
  </Prompt>
  <Prompt v-else-if="room.seating" :text="t('host.tapping.count', room.seating.length)">
    <Button small @click="run({ type: 'seating', on: false })">
      {{ t('host.tapping.finish') }}
    </Button>
  </Prompt>
</template>
