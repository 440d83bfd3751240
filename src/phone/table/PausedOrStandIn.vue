<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import type { GameMessage } from '#shared/protocol/game'
import Cup from '#ui/cast/Cup.vue'
import { useHub } from '#ui/connection/hub'
import { useWords } from '#ui/i18n/words'
import Button from '#ui/kit/Button.vue'
import { useNames } from '../parts/names'
import { useOwnPlayers } from '../stores/own-players'
import { usePhoneHolder } from '../stores/phone-holder'
import { usePhoneSender } from '../stores/sender'
import LastSaid from './LastSaid.vue'
import TableButton from './TableButton.vue'

/** In place of the dice while the game is paused, or a robot has the seat. */
const { game } = defineProps<{ game: GameMessage }>()

const { t } = useI18n()
const { room } = useHub()
const own = useOwnPlayers()
const words = useWords()
const holder = usePhoneHolder()
const { cupOf } = useNames()
const { run } = usePhoneSender()

/** A stand-in who is only finishing a reclaimed hand cannot be sent away. */
const absent = computed(() =>
  (holder.player ? [holder.player] : own.players).find(
    ({ standIn, entry }) => standIn || entry === 'called',
  ),
)
const held = computed(() => room.value?.event?.held && !room.value.paused)
const why = computed(() => {
  if (!absent.value) return words.refusal('stand-in')
  return game.standIns.includes(absent.value.id) ? t('table.stand-in') : t('table.away')
})
const figure = computed(() => cupOf(holder.player?.id ?? game.active))
</script>

<template>
  <div class="screen">
    <LastSaid class="top" :game />
    <div class="middle" role="status">
      <Cup v-if="game.paused" :player="figure" mood="asleep" />
      <Cup v-else :player="{ look: figure.look, level: 'regular' }" mood="turn" />
      <p v-if="held" class="display heading">{{ $t('play.held') }}</p>
      <p v-else-if="game.paused" class="display title cut">{{ $t('play.paused') }}</p>
      <p v-else class="note">{{ why }}</p>
    </div>
    <div class="controls">
      <TableButton :game />
      <Button
        v-if="absent"
        kind="primary"
        class="main"
        @click="run({ type: 'check-in', player: absent.id })"
      >
        {{ $t('table.back') }}
      </Button>
      <Button
        v-if="game.paused && !held && room?.desk"
        kind="primary"
        class="main"
        @click="run({ type: 'pause', on: false })"
      >
        {{ $t('table.resume') }}
      </Button>
    </div>
  </div>
</template>

<style scoped>
.cup {
  --size: clamp(44px, 30vh - 70px, 180px);
  flex: none;
  font-size: var(--size);
}
</style>
