<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import { seatsOf } from '#shared/games/index'
import { isIn } from '#shared/games/spec'
import type { GameMessage } from '#shared/protocol/game'
import type { PlayerView } from '#shared/protocol/room'
import Cup from '#ui/Cup.vue'
import { vFocus } from '../parts/focus'
import PlayerTag from '../parts/PlayerTag.vue'
import { usePhoneHolder } from '../stores/phone-holder'
import { useOwnPlayers } from '../stores/own-players'

/** A shared phone between two players. It has no dice on it and listens for no shake. */
const { game } = defineProps<{ game: GameMessage }>()

const { t } = useI18n()
const own = useOwnPlayers()
const holder = usePhoneHolder()

const others = computed(() => own.players.filter(({ id }) => id !== holder.due?.id))

/** Why a player who is not on turn might want the phone, if not just for a look at their dice. */
function purposeOf({ id, table }: PlayerView): string {
  if (table !== game.table) return table === null ? '' : t('play.table', table)
  if (game.standIns.includes(id)) return t('table.back')
  return isIn(seatsOf(game), id) ? '' : t('hand-over.vote')
}
</script>

<template>
  <div class="middle felt">
    <template v-if="holder.due">
      <Cup :key="holder.due.id" class="next" :look="holder.due.look" state="slam" />
      <h2 :key="`to ${holder.due.id}`" v-focus class="display title" tabindex="-1">
        {{ t('hand-over.pass', { name: holder.due.name }) }}
      </h2>
    </template>
    <h2 v-else class="display title">{{ t('hand-over.who') }}</h2>
  </div>
  <div class="controls">
    <p v-if="holder.due" class="quiet small">{{ t('hand-over.else') }}</p>
    <div class="others">
      <button
        v-for="player in others"
        :key="player.id"
        class="button small"
        @click="holder.take(player.id)"
      >
        <PlayerTag :player="player.id" />
        <span v-if="purposeOf(player)" class="brass">{{ purposeOf(player) }}</span>
      </button>
    </div>
    <button v-if="holder.due" class="button primary take" @click="holder.take(holder.due.id)">
      {{ t('hand-over.take', { name: holder.due.name }) }}
    </button>
  </div>
</template>

<style scoped>
.next {
  font-size: min(9em, 12vh);
}

.title {
  font-size: clamp(1em, 4.4vh, 1.8em);
}

.others {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(45%, 1fr));
  gap: 6px;
  max-height: 8em;
  overflow-y: auto;
}

.others .button {
  flex-direction: column;
  gap: 0;
  min-width: 0;
  padding: 0 0.4em;
}

.take {
  min-height: 3.4em;
  overflow-wrap: anywhere;
}
</style>
