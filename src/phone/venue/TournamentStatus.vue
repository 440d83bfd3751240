<script setup lang="ts">
import { computed, watch } from 'vue'
import type { PlayerView } from '#shared/protocol/room'
import { useHub } from '#ui/connection/hub'
import { useSound } from '#ui/sound/sound'
import { buzz } from '../device/buzz'
import PlayerTag from '../parts/PlayerTag.vue'
import { usePhoneHolder } from '../stores/phone-holder'
import { usePhoneSender } from '../stores/sender'
import FriendlyButton from './FriendlyButton.vue'

/** Where one player stands in the tournament, and what they should do next. */
const { player } = defineProps<{ player: PlayerView }>()

const { room } = useHub()
const sound = useSound()
const holder = usePhoneHolder()
const { run } = usePhoneSender()
const drawn = computed(() => player.entry === 'called' || player.entry === 'seated')
/** Null for a player who is through, or was beaten: there is no more to say. */
const reason = computed(() => (player.outBecause === 'beaten' ? null : player.outBecause))

watch(
  () => player.entry === 'called' && player.table,
  (table) => {
    if (!table) return
    sound.play('turn')
    buzz('turn')
  },
  { immediate: true },
)
</script>

<template>
  <div class="ticket stack" :class="{ alone: !holder.shared }">
    <PlayerTag v-if="holder.shared" :player="player.id" />
    <div role="status">
      <template v-if="drawn">
        <p>{{ player.entry === 'called' ? $t('night.go') : $t('night.checked-in') }}</p>
        <p class="display brass number pop">{{ $t('play.table', { n: player.table }) }}</p>
      </template>
      <template v-else-if="reason">
        <p class="display title">{{ $t(`night.because.${reason}.title`) }}</p>
        <p>{{ $t(`night.because.${reason}.line`) }}</p>
      </template>
      <p v-else class="display title">
        {{ player.entry === 'through' ? $t('night.through') : $t('night.out') }}
      </p>
      <p v-if="!drawn && room?.tournament?.final" class="brass">{{ $t('juror.watching') }}</p>
    </div>
    <button
      v-if="player.entry === 'called'"
      class="button primary"
      @click="run({ type: 'check-in', player: player.id })"
    >
      {{ $t('night.check-in') }}
    </button>
    <FriendlyButton :player="player.id" />
  </div>
</template>

<style scoped>
.ticket {
  flex: none;
  width: 100%;
}

.tag {
  align-self: center;
}

.number {
  font-size: 1.8em;
}

.alone .number {
  font-size: min(3.4em, 15vmin);
}
</style>
