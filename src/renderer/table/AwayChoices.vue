<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import { useHost } from '#ui/host/host'
import { useRemoval } from '#ui/host/players/removal'
import { vFirstFocus } from '../stage/focus'
import { useNight } from '../stores/night'

/** What the host can do about a player who is on turn and has gone. */
const { player } = defineProps<{ player: string }>()
defineEmits<{ wait: [] }>()

const { t } = useI18n()
const night = useNight()
const { run } = useHost()
const remove = useRemoval()

const stillAway = (): boolean => !night.player(player).online
</script>

<template>
  <div class="choices">
    <button class="button" @click="$emit('wait')">{{ t('table.wait') }}</button>
    <button
      v-first-focus
      class="button primary"
      @click="run({ type: 'stand-in', player, on: true })"
    >
      {{ t('table.seatStandIn') }}
    </button>
    <button class="button" @click="remove(player, stillAway)">{{ t('table.remove') }}</button>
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
