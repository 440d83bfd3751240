<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import { useHub } from '../../connection/hub'
import Prompt from '../controls/Prompt.vue'
import { useLiveGame } from '../game/live-game'
import { useHost } from '../host'
import { useRemoval } from './removal'
import SeatRequests from './SeatRequests.vue'

/** One thing at a time, most pressing first, so that a host who also plays keeps their screen. */
const { t } = useI18n()
const hub = useHub()
const game = useLiveGame()
const remove = useRemoval()
const { room, run } = useHost()

const missing = computed(() => {
  const player = hub.player(game.value?.active)
  const covered = player && (player.bot || game.value?.standIns.includes(player.id))
  return player?.online || covered ? undefined : player
})

function removeWhileAway(player: string): void {
  void remove(player, () => !hub.player(player)?.online)
}
</script>

<template>
  <SeatRequests v-if="room.requests.length > 0" />
  <Prompt v-else-if="missing" :text="t('host.missing', { name: missing.name })">
    <button class="button" @click="removeWhileAway(missing.id)">
      {{ t('host.remove.name') }}
    </button>
    <button class="button primary" @click="run({ type: 'stand-in', player: missing.id, on: true })">
      {{ t('host.stand-in.name') }}
    </button>
  </Prompt>
  <Prompt v-else-if="room.seating" :text="t('host.tapping.count', room.seating.length)">
    <button class="button" @click="run({ type: 'seating', on: false })">
      {{ t('host.tapping.finish') }}
    </button>
  </Prompt>
</template>
