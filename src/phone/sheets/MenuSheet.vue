<script setup lang="ts">
import { useHub } from '#ui/connection/hub'
import Cup from '#ui/Cup.vue'
import ConfirmButtons from '../parts/ConfirmButtons.vue'
import ShakeButton from '../parts/ShakeButton.vue'
import { useOwnPlayers } from '../stores/own-players'
import { useSheets } from '../stores/sheets'
import KnownAs from './KnownAs.vue'
import Settings from './Settings.vue'

const { room, refusal } = useHub()
const own = useOwnPlayers()
const sheets = useSheets()

function leave(player: string): void {
  sheets.close()
  void own.leave(player)
}
</script>

<template>
  <div class="stack">
    <template v-if="own.players.length > 0">
      <button v-if="room?.desk" class="button primary" @click="sheets.open({ name: 'host' })">
        {{ $t('sheet.host') }}
      </button>
      <ShakeButton />
      <div class="row">
        <button class="button wide" @click="sheets.open({ name: 'rules' })">
          {{ $t('sheet.rules') }}
        </button>
        <button class="button wide" @click="sheets.open({ name: 'add-player' })">
          {{ $t('sheet.add-player') }}
        </button>
      </div>
      <button
        v-for="{ id, name, look } in own.players"
        :key="id"
        class="button"
        @click="sheets.open({ name: 'cup', player: id })"
      >
        <Cup :look />
        {{ $t('cup.of', { name }) }}
      </button>
    </template>
    <Settings />
    <KnownAs v-for="known in room?.known" :key="`${known.player} ${known.person}`" :known />
    <div v-for="{ id, name } in own.players" :key="id" class="stack leave">
      <ConfirmButtons
        :choices="[{ label: $t('menu.leave', { name }), question: $t('menu.leave-means') }]"
        @confirm="leave(id)"
      />
    </div>
    <p v-if="room && !refusal" class="quiet code">{{ $t('lobby.room', { code: room.code }) }}</p>
  </div>
</template>

<style scoped>
.cup {
  font-size: 1.7em;
}

/* A sheet grows downwards, so this keeps the way back under the thumb. */
.leave {
  flex-direction: column-reverse;
}

.code {
  text-align: center;
}
</style>
