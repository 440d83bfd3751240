<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import type { GameMessage } from '#shared/protocol/game'
import { useHost } from '#ui/host/host'
import { useRemovePlayer } from '#ui/host/players/add-remove'
import { tvGame } from '../games/index'
import PlayerSentence from '../parts/PlayerSentence.vue'
import { vFirstFocus } from '../stage/focus'
import { useNight } from '../stores/night'
import TurnTimer from './TurnTimer.vue'

const { game, active } = defineProps<{ game: GameMessage; active: string }>()

const night = useNight()
const { run } = useHost()
const remove = useRemovePlayer()

const prompt = computed(() => tvGame(game.game).prompt(game.public, active))
const standIn = computed(() => game.standIns.includes(active))
const away = computed(() => !night.player(active).online && !standIn.value)
const message = computed(() => {
  if (standIn.value) return 'table.standingIn'
  if (away.value) return 'table.away'
  return night.player(active).bot ? 'table.thinking' : prompt.value.ask
})

const waiting = ref(false)
watch([() => active, away], () => (waiting.value = false))
</script>

<template>
  <div class="turn flex-row">
    <PlayerSentence
      :key="active"
      class="ask rise"
      :class="{ away }"
      :message
      :player="active"
      data-prompt
    />
    <TurnTimer v-if="game.clock" :game />
  </div>
  <div v-if="away && night.hosting && !waiting" :key="active" class="choices">
    <button class="button" @click="waiting = true">{{ $t('table.wait') }}</button>
    <button
      v-first-focus
      class="button primary"
      @click="run({ type: 'stand-in', player: active, on: true })"
    >
      {{ $t('table.seatStandIn') }}
    </button>
    <button class="button" @click="remove(active, { whileOffline: true })">
      {{ $t('host.remove.name') }}
    </button>
  </div>
  <p v-else-if="game.public.round === 1" class="hint">{{ $t(prompt.hint) }}</p>
</template>

<style scoped>
.turn {
  gap: 14px;
}

.ask {
  padding: 3px 26px;
  border: 3px solid var(--brass);
  border-radius: 30px;
  background: var(--ink);
  font-size: 36px;
}

.ask :deep(.player-name) {
  color: var(--brass);
}

.away {
  border-color: var(--red-text);
}

.hint {
  font-size: 30px;
}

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
