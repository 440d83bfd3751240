<script setup lang="ts">
import { computed, ref } from 'vue'
import { LIMITS } from '#shared/limits'
import Button from '../../kit/Button.vue'
import Prompt from '../../kit/Prompt.vue'
import { useHost } from '../host'
import { useRemovePlayer } from './add-remove'
import SeatRequests from './SeatRequests.vue'

/** One thing at a time, most pressing first, so that a host who also plays keeps their screen. */
const remove = useRemovePlayer()
const { hub, room, liveGame: game, run } = useHost()

const missing = computed(() => {
  const player = hub.player(game.value?.active)
  const covered = player && (player.bot || game.value?.standIns.includes(player.id))
  return player?.online || covered ? undefined : player
})

/** One more player would take a phone's host rights away, except at a party. The laptop has no players of its own. */
const full = computed(
  () =>
    !room.value.event && room.value.yours.length > 0 && room.value.players.length >= LIMITS.table,
)
const warned = ref(false)
</script>

<template>
  <SeatRequests v-if="room.requests.length > 0" />
  <Prompt v-else-if="missing" :text="$t('host.missing', { name: missing.name })">
    <Button small @click="remove(missing.id, { whileOffline: true })">
      {{ $t('host.remove.name') }}
    </Button>
    <Button small kind="primary" @click="run({ type: 'stand-in', player: missing.id, on: true })">
      {{ $t('host.stand-in.name') }}
    </Button>
  </Prompt>
  <Prompt v-else-if="room.seating" :text="$t('host.tapping.count', room.seating.length)">
    <Button small @click="run({ type: 'seating', on: false })">
      {{ $t('host.tapping.finish') }}
    </Button>
  </Prompt>
  <Prompt
    v-if="full && !room.locked && !warned"
    :text="$t('host.crowd.warning', { most: LIMITS.table })"
  >
    <Button small @click="run({ type: 'lock', on: true })">{{ $t('host.lock.name') }}</Button>
    <Button small @click="warned = true">{{ $t('host.notice.dismiss') }}</Button>
  </Prompt>
</template>
