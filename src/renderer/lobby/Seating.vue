<script setup lang="ts">
import { useHost } from '#ui/host/host'
import Button from '#ui/kit/Button.vue'
import PlayerSentence from '../parts/PlayerSentence.vue'
import { vFirstFocus } from '../stage/focus'
import { useNight } from '../stores/night'

defineProps<{ tapped: readonly string[]; playing: boolean }>()

const night = useNight()
const { run } = useHost()
</script>

<template>
  <section class="seating chalkboard rise" aria-live="polite">
    <h2 class="display">{{ $t('lobby.tapInTurn') }}</h2>
    <PlayerSentence
      v-if="tapped.length > 0"
      message="lobby.tapNext"
      :player="tapped[tapped.length - 1] ?? ''"
    />
    <p v-else>{{ $t('play.tapFirst') }}</p>
    <p v-if="playing" class="brass">{{ $t('lobby.tapPaused') }}</p>
    <Button
      v-if="night.hosting"
      v-first-focus.insist
      class="done"
      kind="primary"
      @click="run({ type: 'seating', on: false })"
    >
      {{ $t('done') }}
    </Button>
  </section>
</template>

<style scoped>
.seating {
  display: grid;
  grid-row: span 2;
  gap: var(--space-2);
  place-content: center;
  justify-items: center;
  padding: 0 var(--space-5);
  font-size: var(--tv-2);
  text-align: center;
}

h2 {
  font-size: var(--tv-3);
}

.brass {
  font-size: var(--tv-1);
}

.done {
  --target: 56px;
  margin-top: var(--space-2);
  min-width: 280px;
}
</style>
