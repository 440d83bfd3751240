<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import { seatsOf } from '#shared/games/index'
import { isIn } from '#shared/games/spec'
import type { GameMessage } from '#shared/protocol/game'
import type { PlayerView } from '#shared/protocol/room'
import Cup from '#ui/cast/Cup.vue'
import { vFocus } from '#ui/input/focus'
import Button from '#ui/kit/Button.vue'
import PlayerTag from '../parts/PlayerTag.vue'
import { usePhoneHolder } from '../stores/phone-holder'
import { useOwnPlayers } from '../stores/own-players'
import LastSaid from './LastSaid.vue'
import TableButton from './TableButton.vue'
import { TabletTable, useTablet } from './tablet'

/** A shared phone between two players. It has no dice on it and listens for no shake. */
const { game } = defineProps<{ game: GameMessage }>()
defineEmits<{ take: [player: string] }>()

const { t } = useI18n()
const own = useOwnPlayers()
const holder = usePhoneHolder()
const tablet = useTablet()

const others = computed(() => own.players.filter(({ id }) => id !== holder.due?.id))

/** Why a player who is not on turn might want the phone, if not just for a look at their dice. */
function purposeOf({ id, table, standIn }: PlayerView): string {
  if (table !== game.table) return table === null ? '' : t('play.table', table)
  if (standIn || game.standIns.includes(id)) return t('table.back')
  return isIn(seatsOf(game), id) ? '' : t('hand-over.vote')
}
</script>

<template>
  <div class="screen hand-over" :class="{ seated: tablet }">
    <TabletTable v-if="tablet" :game />
    <template v-else>
      <div class="backdrop felt" />
      <LastSaid class="top" :game />
    </template>
    <div class="middle own">
      <template v-if="holder.due">
        <Cup :key="holder.due.id" class="next" :player="holder.due" mood="turn" />
        <h2 :key="`to ${holder.due.id}`" v-focus class="display cut" tabindex="-1">
          {{ t('hand-over.pass', { name: holder.due.name }) }}
        </h2>
      </template>
      <template v-else>
        <h2 class="display cut">{{ t('hand-over.who') }}</h2>
        <TableButton :game />
      </template>
    </div>
    <div class="controls">
      <p v-if="holder.due && others.length > 0" class="else">{{ t('hand-over.else') }}</p>
      <div class="others">
        <Button v-for="player in others" :key="player.id" small @click="$emit('take', player.id)">
          <PlayerTag :player="player.id" />
          <span v-if="purposeOf(player)" class="accent">{{ purposeOf(player) }}</span>
        </Button>
      </div>
      <Button
        v-if="holder.due"
        kind="primary"
        class="main take"
        @click="$emit('take', holder.due.id)"
      >
        {{ t('hand-over.take', { name: holder.due.name }) }}
      </Button>
    </div>
  </div>
</template>

<style scoped>
.backdrop {
  border: 0;
  border-radius: 0;
}

.next {
  --size: clamp(36px, 38vh - 160px, 190px);
  flex: none;
  font-size: var(--size);
}

/* A tablet that lies on the table goes on showing it. */
.phone .screen.seated.hand-over {
  grid-template: 'table table' minmax(0, 1fr) 'own controls' auto / minmax(0, 1fr) minmax(0, 1.2fr);
}

.seated .next {
  --size: 9vh;
}

h2 {
  --size: clamp(var(--text-body), 4.2vh, var(--text-title));
  font-size: var(--size);
  overflow-wrap: anywhere;
}

.else {
  font-size: var(--text-small);
}

.others {
  --control: var(--felt-dark);
  --control-edge: var(--ink);
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(45%, 1fr));
  gap: var(--gap);
  max-height: 8em;
  padding-bottom: var(--space-1);
  overflow-y: auto;
}

.others > button {
  flex-direction: column;
  gap: 0;
  min-width: 0;
  padding: 0 var(--space-1);
}

.take {
  overflow-wrap: anywhere;
}
</style>
