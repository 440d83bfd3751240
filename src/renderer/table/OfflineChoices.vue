<script setup lang="ts">
import { useHost } from '#ui/host/host'
import { useRemovePlayer } from '#ui/host/players/add-remove'
import Button from '#ui/kit/Button.vue'
import { vFirstFocus } from '../stage/focus'

/** What the host can do when the turn comes to a player whose phone has gone. */
defineProps<{ player: string }>()
defineEmits<{ wait: [] }>()

const { run } = useHost()
const remove = useRemovePlayer()
</script>

<template>
  <div class="choices">
    <Button small @click="$emit('wait')">{{ $t('table.wait') }}</Button>
    <Button v-first-focus small kind="primary" @click="run({ type: 'stand-in', player, on: true })">
      {{ $t('table.seatStandIn') }}
    </Button>
    <Button small @click="remove(player, { whileOffline: true })">
      {{ $t('host.remove.name') }}
    </Button>
  </div>
</template>

<style scoped>
.choices {
  --target: 60px;
  display: flex;
  gap: var(--gap-large);
}
</style>
