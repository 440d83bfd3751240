<script setup lang="ts">
import { useMediaQuery } from '@vueuse/core'
import { computed } from 'vue'
import { useHub } from '#ui/connection/hub'
import Button from '#ui/kit/Button.vue'
import PracticeButton from '../coach/PracticeButton.vue'
import { RoundsPart, SeasonLine } from '../lazy-parts'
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

/** On a short phone the host's buttons need the room, and shake is in the menu too. */
const tall = useMediaQuery('(min-height: 600px)')
const recorded = computed(() => room.value?.known[0]?.sure || room.value?.summary.games)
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
      <SeasonLine v-if="only && recorded" :player="only.id" />
      <p v-if="sensor.state === 'on'" class="brass" role="status">{{ $t('shake.try') }}</p>
      <LobbyShelf />
    </div>
    <div class="controls">
      <RoundsPart v-if="room?.plan" part="circles-button" />
      <NextGame v-else />
      <ShakeButton v-if="!room?.desk || tall" :quiet="Boolean(room?.desk)" />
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
