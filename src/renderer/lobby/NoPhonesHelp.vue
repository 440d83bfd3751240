<script setup lang="ts">
import Troubleshooting from '#ui/host/join/Troubleshooting.vue'
import { vFirstFocus } from '../stage/focus'
import { useNight } from '../stores/night'
import { useSheets } from '../stores/sheets'

defineEmits<{ dismiss: [] }>()

const night = useNight()
const sheets = useSheets()
</script>

<template>
  <section class="help panel rise">
    <h2 class="display">{{ $t('lobby.nobodyYet') }}</h2>
    <div class="cures kit"><Troubleshooting /></div>
    <div class="actions">
      <button v-if="night.hosting" class="button" @click="sheets.open({ name: 'join-help' })">
        {{ $t('lobby.otherAddress') }}
      </button>
      <button v-first-focus class="button primary" @click="$emit('dismiss')">
        {{ $t('lobby.back') }}
      </button>
    </div>
  </section>
</template>

<style scoped>
.help {
  display: grid;
  grid-template-rows: auto 1fr auto;
  gap: 24px;
  padding: 36px 44px;
}

h2 {
  font-size: 52px;
}

.cures {
  align-self: center;
  font-size: 38px;
}

.actions {
  display: flex;
  gap: 18px;
  justify-content: flex-end;
}
</style>
