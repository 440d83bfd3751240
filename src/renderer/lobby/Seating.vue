<script setup lang="ts">
import { useHost } from '#ui/host/host'
import PlayerSentence from '../parts/PlayerSentence.vue'
import { vFirstFocus } from '../stage/focus'
import { useNight } from '../stores/night'

defineProps<{ tapped: readonly string[]; playing: boolean }>()

const night = useNight()
const { run } = useHost()
</script>

<template>
  <section class="seating panel rise centre-grid" aria-live="polite">
    <h2 class="display">{{ $t('lobby.tapInTurn') }}</h2>
    <PlayerSentence
      v-if="tapped.length > 0"
      message="lobby.tapNext"
      :player="tapped[tapped.length - 1] ?? ''"
    />
    <p v-else>{{ $t('play.tapFirst') }}</p>
    <p v-if="playing" class="brass">{{ $t('lobby.tapPaused') }}</p>
    <button
      v-if="night.hosting"
      v-first-focus.insist
      class="button primary"
      @click="run({ type: 'seating', on: false })"
    >
      {{ $t('done') }}
    </button>
  </section>
</template>

<style scoped>
.seating {
  grid-row: span 2;
  gap: 12px;
  place-content: center;
  padding: 0 24px;
  font-size: 32px;
  text-align: center;
}

h2 {
  font-size: 48px;
}
</style>
