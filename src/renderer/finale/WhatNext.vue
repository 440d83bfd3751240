<script setup lang="ts">
import { computed } from 'vue'
import { hasVenueEvent } from '#shared/formats'
import { LIMITS } from '#shared/limits'
import type { GameMessage } from '#shared/protocol/game'
import type { RoomMessage } from '#shared/protocol/room'
import { useHost } from '#ui/host/host'
import { useWords } from '#ui/i18n/words'
import SheetButton from '../parts/SheetButton.vue'
import { vFirstFocus } from '../stage/focus'
import { useNight } from '../stores/night'

const { room, game } = defineProps<{ room: RoomMessage; game: GameMessage }>()

const words = useWords()
const night = useNight()
const { run } = useHost()

const inCharge = computed(() => night.hosting && !hasVenueEvent(room))
const playable = computed(() => room.players.length >= 2 && room.players.length <= LIMITS.table)
const again = computed(
  () => room.lineups.find((lineup) => lineup.game === game.game) ?? room.lineup,
)
const others = computed(() => room.lineups.filter((lineup) => lineup.game !== game.game))
</script>

<template>
  <div class="next">
    <p class="code baseline-row">
      <span class="quiet">{{ $t('host.room') }}</span>
      <span class="display brass">{{ room.code }}</span>
    </p>
    <SheetButton :sheet="{ name: 'summary' }" />
    <button v-if="inCharge" class="button" @click="run({ type: 'lobby' })">
      {{ $t('host.lobby') }}
    </button>
    <template v-if="inCharge && playable">
      <button
        v-for="other in others"
        :key="other.game"
        class="button"
        @click="run({ type: 'start', ...other })"
      >
        {{ $t('finale.play', { game: words.game(other.game) }) }}
      </button>
      <button v-first-focus class="button primary" @click="run({ type: 'start', ...again })">
        {{ $t('finale.rematch') }}
      </button>
    </template>
  </div>
</template>

<style scoped>
.next {
  display: flex;
  gap: 20px;
  font-size: 34px;
  white-space: nowrap;
}

.code {
  gap: 12px;
  flex: 1;
  align-self: center;
}

.primary {
  min-width: 280px;
  font-size: 38px;
}
</style>
