<script setup lang="ts">
import type { RoomMessage } from '#shared/protocol/room'
import { useHost } from '#ui/host/host'
import { useSound } from '#ui/sound/sound'
import MenuButton from '../parts/MenuButton.vue'
import { useNight } from '../stores/night'
import { useSheets } from '../stores/sheets'
import GameCards from './GameCards.vue'
import Guests from './Guests.vue'
import JoinCard from './JoinCard.vue'
import NoPhonesHelp from './NoPhonesHelp.vue'
import Seating from './Seating.vue'
import StartRow from './StartRow.vue'
import { useNoPhonesYet } from './no-phones'

/** `playing` is for seating by tapping in the middle of a game. */
const { room } = defineProps<{ room: RoomMessage; playing?: boolean }>()

const night = useNight()
const { run } = useHost()
const sound = useSound()
const sheets = useSheets()
const { stuck, dismiss } = useNoPhonesYet(() => room.join?.reached ?? true)
</script>

<template>
  <section class="screen lobby">
    <JoinCard :room />
    <NoPhonesHelp v-if="stuck" @dismiss="dismiss" />
    <div v-else class="side">
      <div class="tools top-bar">
        <button v-if="!sound.unlocked.value" class="button hushed" @click="sound.unlock">
          {{ $t('lobby.soundOn') }}
        </button>
        <template v-if="night.hosting">
          <button class="button" @click="sheets.open({ name: 'join-help' })">
            {{ $t('lobby.joinHelp') }}
          </button>
          <button
            v-if="room.players.length > 2 && !room.seating"
            class="button"
            @click="run({ type: 'seating', on: true })"
          >
            {{ $t('lobby.arrange') }}
          </button>
        </template>
        <button
          v-if="room.summary.games > 0"
          class="button"
          @click="sheets.open({ name: 'summary' })"
        >
          {{ $t('sheet.title.summary') }}
        </button>
        <MenuButton />
      </div>
      <Guests :room />
      <Seating v-if="room.seating" :tapped="room.seating" :playing />
      <template v-else>
        <GameCards :room />
        <StartRow :room />
      </template>
    </div>
  </section>
</template>

<style scoped>
.lobby {
  display: grid;
  grid-template: 100% / 530px minmax(0, 1fr);
  gap: 64px;
}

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
