<script setup lang="ts">
import { ref } from 'vue'
import type { RoomMessage } from '#shared/protocol/room'
import { useHost } from '#ui/host/host'
import Button from '#ui/kit/Button.vue'
import { useSound } from '#ui/sound/sound'
import MenuButton from '../parts/MenuButton.vue'
import SheetButton from '../parts/SheetButton.vue'
import Counter from '../scenery/Counter.vue'
import TakeSoundButton from '../sound/TakeSoundButton.vue'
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

const walled = ref(false)
</script>

<template>
  <JoinScreen class="lobby" :room helps>
    <template #scenery><Counter /></template>
    <div class="side">
      <div class="tools minor top-bar">
        <TakeSoundButton v-if="!night.hosting" small />
        <Button v-else-if="!sound.unlocked.value" class="hushed" small @click="sound.unlock">
          {{ $t('lobby.soundOn') }}
        </Button>
        <template v-if="night.hosting">
          <SheetButton :sheet="{ name: 'join-help' }" small>{{ $t('lobby.joinHelp') }}</SheetButton>
          <Button
            v-if="room.players.length > 2 && !room.seating"
            small
            @click="run({ type: 'seating', on: true })"
          >
            {{ $t('lobby.arrange') }}
          </Button>
        </template>
        <SheetButton v-if="room.summary.games > 0" :sheet="{ name: 'summary' }" small />
        <MenuButton small />
      </div>
      <Guests v-model:walled="walled" :room />
      <Seating v-if="room.seating" :tapped="room.seating" :playing />
      <template v-else>
        <GameCards :room />
        <StartRow :room :gossips="walled" />
      </template>
    </div>
  </JoinScreen>
</template>

<style scoped>
.side {
  display: grid;
  grid-template: 54px 596px 152px minmax(0, 1fr) / 100%;
  gap: var(--space-4);
}

.tools {
  display: flex;
  gap: var(--space-3);
  justify-content: flex-end;
  white-space: nowrap;
}

.hushed {
  color: var(--brass);
}
</style>
