<script setup lang="ts">
import { useTimeout } from '@vueuse/core'
import { onMounted } from 'vue'
import { useI18n } from 'vue-i18n'
import type { GameMessage } from '#shared/protocol/game'
import type { RoomMessage } from '#shared/protocol/room'
import { useSound } from '#ui/sound/sound'
import Lobby from '../lobby/Lobby.vue'
import { useCommentary } from '../stores/announcer'
import { useNight } from '../stores/night'
import Results from './Results.vue'
import WinnersMoment from './WinnersMoment.vue'

const MOMENT_MS = 4500

/** A finished game: the winner's moment, then its story. */
const { room, game } = defineProps<{ room: RoomMessage; game: GameMessage }>()

const { t } = useI18n()
const night = useNight()
const sound = useSound()
const { ready: passed, stop } = useTimeout(MOMENT_MS, { controls: true })

onMounted(() => game.winner && sound.play('win'))
useCommentary(() => game.winner && t('game.wins', { name: night.player(game.winner).name }))
</script>

<template>
  <div data-phase="over">
    <Transition name="fade" mode="out-in">
      <Lobby v-if="room.seating" :room />
      <WinnersMoment
        v-else-if="game.winner && !passed && room.pace !== 'instant'"
        :winner="game.winner"
        @done="stop"
      />
      <Results v-else :room :game />
    </Transition>
  </div>
</template>
