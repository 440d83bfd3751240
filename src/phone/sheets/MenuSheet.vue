<script setup lang="ts">
import type { KnownAs } from '#shared/protocol/room'
import { useHub } from '#ui/connection/hub'
import Button from '#ui/kit/Button.vue'
import Cup from '#ui/cast/Cup.vue'
import { RoundsPart } from '../lazy-parts'
import ConfirmButtons from '../parts/ConfirmButtons.vue'
import ShakeButton from '../parts/ShakeButton.vue'
import { useShortDate } from '../parts/short-date'
import { useOwnPlayers } from '../stores/own-players'
import { usePhoneSender } from '../stores/sender'
import { useSheets } from '../stores/sheets'
import LeaveButtons from './LeaveButtons.vue'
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
</script>

<template>
  <div class="stack">
    <template v-if="own.players.length > 0">
      <Button v-if="room?.desk" kind="primary" icon="crown" @click="sheets.open({ name: 'host' })">
        {{ $t('sheet.host') }}
      </Button>
      <ShakeButton :quiet="Boolean(room?.desk)" />
      <RoundsPart v-if="room?.plan || room?.rounds" part="circles-button" />
      <div class="row">
        <Button icon="help" @click="sheets.open({ name: 'rules' })">
          {{ $t('sheet.rules') }}
        </Button>
        <Button icon="plus" @click="sheets.open({ name: 'add-player' })">
          {{ $t('sheet.add-player') }}
        </Button>
      </div>
      <Button
        v-for="{ id, name, look } in own.players"
        :key="id"
        @click="sheets.open({ name: 'cup', player: id })"
      >
        <Cup :player="{ look }" still />
        {{ $t('cup.of', { name }) }}
      </Button>
      <Button
        v-for="{ id, name } in own.players"
        :key="`record ${id}`"
        icon="flag"
        @click="sheets.open({ name: 'record', player: id })"
      >
        {{ $t('menu.record', { name }) }}
      </Button>
    </template>
    <Settings />
    <div v-for="it in room?.known" :key="`${it.player} ${it.person}`" class="stack known">
      <p class="caption">{{ $t('known.taken-for', { name: it.name, date: day(it.playedAt) }) }}</p>
      <div class="stack undo">
        <ConfirmButtons
          :choices="[{ label: $t('known.not-you'), question: $t('known.not-you-means') }]"
          @confirm="disown(it)"
        />
      </div>
    </div>
    <LeaveButtons />
    <p v-if="room && !refusal" class="caption code">{{ $t('lobby.room', { code: room.code }) }}</p>
  </div>
</template>

<style scoped>
.cup {
  font-size: var(--text-heading);
}

/* A sheet grows downwards, so this keeps the way back under the thumb. */
.stack.undo {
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
