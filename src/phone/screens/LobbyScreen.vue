<script setup lang="ts">
import { computed } from 'vue'
import { useHub } from '#ui/connection/hub'
import Button from '#ui/kit/Button.vue'
import PracticeButton from '../coach/PracticeButton.vue'
import { useSensor } from '../motion/sensor'
import LobbyShelf from '../parts/LobbyShelf.vue'
import NextGame from '../parts/NextGame.vue'
import OwnCups from '../parts/OwnCups.vue'
import ShakeButton from '../parts/ShakeButton.vue'
import { useOwnPlayers } from '../stores/own-players'
import { usePhoneHolder } from '../stores/phone-holder'
import { useSheets } from '../stores/sheets'

const { room } = useHub()
const own = useOwnPlayers()
const holder = usePhoneHolder()
const sheets = useSheets()
const sensor = useSensor()

const only = computed(() => (own.players.length === 1 ? own.players[0] : undefined))
</script>

<template>
  <div class="screen spread">
    <div class="top">
      <h1 class="display title cut">
        {{ only ? $t('lobby.in', { name: only.name }) : $t('lobby.all-in') }}
      </h1>
      <p v-if="holder.game?.story?.stopped" class="brass">{{ $t('play.ended') }}</p>
    </div>
    <div class="middle">
      <OwnCups />
      <p v-if="sensor.state === 'on'" class="brass" role="status">{{ $t('shake.try') }}</p>
      <LobbyShelf />
    </div>
    <div class="controls">
      <NextGame />
      <ShakeButton :quiet="Boolean(room?.desk)" />
      <PracticeButton />
      <div class="row">
        <Button small @click="sheets.open({ name: 'rules' })">{{ $t('sheet.rules') }}</Button>
        <Button small @click="sheets.open({ name: 'add-player' })">
          {{ $t('sheet.add-player') }}
        </Button>
      </div>
    </div>
  </div>
</template>

<style scoped>
@media (max-height: 640px) {
  .screen .title {
    font-size: var(--text-heading);
  }
}
</style>
