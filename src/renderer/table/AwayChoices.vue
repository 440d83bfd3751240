<script setup lang="ts">
import { ref } from 'vue'
import { useI18n } from 'vue-i18n'
import { vFirstFocus } from '../stage/focus'
import { useNight } from '../stores/night'

/** What the host can do about a player who is on turn and has gone. */
defineProps<{ player: string }>()
defineEmits<{ wait: [] }>()

const { t } = useI18n()
const night = useNight()
const confirming = ref(false)
</script>

<template>
  <div class="choices">
    <button class="button" @click="$emit('wait')">{{ t('table.wait') }}</button>
    <button
      v-first-focus
      class="button primary"
      @click="night.send({ type: 'stand-in', player, on: true })"
    >
      {{ t('table.seatStandIn') }}
    </button>
    <button
      class="button"
      :class="{ danger: confirming }"
      @click="confirming ? night.send({ type: 'remove', player }) : (confirming = true)"
      @blur="confirming = false"
    >
      {{ confirming ? t('table.reallyRemove') : t('table.remove') }}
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

.button:not(.primary):not(.danger) {
  background: var(--ink);
}
</style>
