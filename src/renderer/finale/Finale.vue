<script setup lang="ts">
import { onMounted } from 'vue'
import { useI18n } from 'vue-i18n'
import type { GameMessage } from '#shared/protocol/game'
import type { RoomMessage } from '#shared/protocol/room'
import { useSound } from '#ui/sound/sound'
import Lobby from '../lobby/Lobby.vue'
import { useSpoken } from '../stores/announcer'
import { useNight } from '../stores/night'
import Results from './Results.vue'

/** A finished game. It is cheered once, even if a seating comes and goes. */
const { game } = defineProps<{ room: RoomMessage; game: GameMessage }>()

const { t } = useI18n()
const night = useNight()
const sound = useSound()

onMounted(() => game.winner && sound.play('win'))
useSpoken(() => game.winner && t('game.wins', { name: night.player(game.winner).name }))
</script>

<template>
  <div class="screen" data-phase="over">
    <Transition name="scene" mode="out-in">
      <Lobby v-if="room.seating" :room />
      <Results v-else :room :game />
    </Transition>
  </div>
</template>
