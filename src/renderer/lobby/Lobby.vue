<script setup lang="ts">
import type { RoomMessage } from '#shared/protocol/room'
import { useHost } from '#ui/host/host'
import { useSound } from '#ui/sound/sound'
import MenuButton from '../parts/MenuButton.vue'
import SheetButton from '../parts/SheetButton.vue'
import { useNight } from '../stores/night'
import GameCards from './GameCards.vue'
import Guests from './Guests.vue'
import JoinScreen from './JoinScreen.vue'
import Seating from './Seating.vue'
import StartRow from './StartRow.vue'

/** `playing` is for seating by tapping in the middle of a game. */
defineProps<{ room: RoomMessage; playing?: boolean }>()

const night = useNight()
const { run } = useHost()
const sound = useSound()
</script>

<template>
  <JoinScreen class="lobby" :room helps>
    <div class="side">
      <div class="tools top-bar">
        <button v-if="!sound.unlocked.value" class="button hushed" @click="sound.unlock">
          {{ $t('lobby.soundOn') }}
        </button>
        <template v-if="night.hosting">
          <SheetButton :sheet="{ name: 'join-help' }">{{ $t('lobby.joinHelp') }}</SheetButton>
          <button
            v-if="room.players.length > 2 && !room.seating"
            class="button"
            @click="run({ type: 'seating', on: true })"
          >
            {{ $t('lobby.arrange') }}
          </button>
        </template>
        <SheetButton v-if="room.summary.games > 0" :sheet="{ name: 'summary' }" />
        <MenuButton />
      </div>
      <Guests :room />
      <Seating v-if="room.seating" :tapped="room.seating" :playing />
      <template v-else>
        <GameCards :room />
        <StartRow :room />
      </template>
    </div>
  </JoinScreen>
</template>

<style scoped>
.side {
  display: grid;
  grid-template: 62px 544px 150px 1fr / 100%;
  gap: 22px;
}

.tools {
  display: flex;
  gap: 12px;
  justify-content: flex-end;
  white-space: nowrap;
}

.tools .button {
  border-color: var(--wood-light);
  color: var(--quiet);
  padding: 0 18px;
}

.tools .hushed {
  color: var(--brass);
}
</style>
