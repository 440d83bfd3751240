<script setup lang="ts">
import type { KnownAs } from '#shared/protocol/room'
import { useHub } from '#ui/connection/hub'
import Cup from '#ui/Cup.vue'
import ConfirmButtons from '../parts/ConfirmButtons.vue'
import ShakeButton from '../parts/ShakeButton.vue'
import { useShortDate } from '../parts/short-date'
import { useOwnPlayers } from '../stores/own-players'
import { usePhoneSender } from '../stores/sender'
import { useSheets } from '../stores/sheets'
import Settings from './Settings.vue'

const { room, refusal } = useHub()
const own = useOwnPlayers()
const sheets = useSheets()
const { run } = usePhoneSender()
const day = useShortDate()

/** Says that the league history which a player is adding to is somebody else's. */
function disown({ player, person }: KnownAs): void {
  void run({ type: 'identify', player, person, same: false })
}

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
    <div v-for="it in room?.known" :key="`${it.player} ${it.person}`" class="stack small known">
      <p class="quiet">{{ $t('known.taken-for', { name: it.name, date: day(it.playedAt) }) }}</p>
      <div class="stack undo">
        <ConfirmButtons
          :choices="[{ label: $t('known.not-you'), question: $t('known.not-you-means') }]"
          @confirm="disown(it)"
        />
      </div>
    </div>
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
.leave,
.undo {
  flex-direction: column-reverse;
}

.known {
  overflow-wrap: anywhere;
}

.known,
.code {
  text-align: center;
}
</style>
