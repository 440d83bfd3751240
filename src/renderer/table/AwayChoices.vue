<script setup lang="ts">
import { useHost } from '#ui/host/host'
import { useRemovePlayer } from '#ui/host/players/add-remove'
import { vFirstFocus } from '../stage/focus'

/** What the host can do about a player who is on turn and has gone. */
defineProps<{ player: string }>()
defineEmits<{ wait: [] }>()

const { run } = useHost()
const remove = useRemovePlayer()
</script>

<template>
  <div class="choices">
    <button class="button" @click="$emit('wait')">{{ $t('table.wait') }}</button>
    <button
      v-first-focus
      class="button primary"
      @click="run({ type: 'stand-in', player, on: true })"
    >
      {{ $t('table.seatStandIn') }}
    </button>
    <button class="button" @click="remove(player, { whileOffline: true })">
      {{ $t('host.remove.name') }}
    </button>
  </div>
</template>

<style scoped>
.choices {
  display: flex;
  gap: 18px;
  margin-top: 4px;
}

.button {
  min-height: 52px;
}

.button:not(.primary) {
  background: var(--ink);
}
</style>
