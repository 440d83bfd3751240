<script setup lang="ts">
import Troubleshooting from '#ui/host/join/Troubleshooting.vue'
import SheetButton from '../parts/SheetButton.vue'
import { vFirstFocus } from '../stage/focus'
import { useNight } from '../stores/night'

defineEmits<{ dismiss: [] }>()

const night = useNight()
</script>

<template>
  <section class="help panel rise">
    <h2 class="display">{{ $t('lobby.nobodyYet') }}</h2>
    <div class="cures kit"><Troubleshooting /></div>
    <div class="actions">
      <SheetButton v-if="night.hosting" :sheet="{ name: 'join-help' }">{{
        $t('lobby.otherAddress')
      }}</SheetButton>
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
