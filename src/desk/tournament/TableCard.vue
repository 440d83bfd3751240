<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import { seatsOf } from '#shared/games/index'
import { gameSeconds, secondsLeft } from '#shared/games/duration'
import { stillIn } from '#shared/games/spec'
import type { GameMessage } from '#shared/protocol/game'
import type { Match } from '#shared/protocol/tournament'
import { useHub } from '#ui/connection/hub'
import { useEndings } from '#ui/host/endings'
import { useHost } from '#ui/host/host'
import type { HoldUp } from './delay'

/** Beyond this many, the table's own list names them. */
const NAMED = 3

/** A friendly game has no match. */
const { table, match, game } = defineProps<{
  table: number
  match: Match | undefined
  game: GameMessage | undefined
  holdUp: HoldUp | null
}>()
defineEmits<{ player: [id: string]; list: [table: number] }>()

const { t } = useI18n()
const hub = useHub()
const { room, run } = useHost()
const { endGame } = useEndings()

const status = computed(() => {
  if (game) {
    const { seats, round } = game.public
    const left = {
      round,
      left: stillIn(seatsOf(game)).length,
      of: (match?.players ?? seats).length,
    }
    return match ? t('desk.floor.playing', left) : t('desk.floor.friendly', left)
  }
  if (match?.winner) return t('desk.floor.won', { name: hub.player(match.winner)?.name })
  if (match?.stage !== 'seating') return t('venue.tile.nobody')
  const here = match.players.filter((id) => hub.player(id)?.entry === 'seated').length
  return t('desk.floor.seating', { here, of: match.players.length })
})

const progress = computed(() => {
  if (!game) return match?.stage === 'done' ? 1 : 0
  const { seats, rules } = game.public
  const stakes = seatsOf(game).map((seat) => seat.stake)
  const whole = gameSeconds({ game: game.game, rules }, (match?.players ?? seats).length)
  return 1 - secondsLeft(game.game, stakes) / whole
})
</script>

<template>
  <li class="card panel stack" :class="{ held: holdUp }">
    <h3 class="display heading">{{ t('desk.table', table) }}</h3>
    <p class="status">{{ status }}</p>
    <progress :value="progress" :aria-label="t('desk.table', table)" />
    <div v-if="holdUp" class="row">
      <span class="why">{{ t(`desk.holdUp.${holdUp.why}`) }}</span>
      <button
        v-for="player in holdUp.players.slice(0, NAMED)"
        :key="player.id"
        class="button culprit"
        @click="$emit('player', player.id)"
      >
        <bdi>{{ player.name }}</bdi>
      </button>
      <span v-if="holdUp.players.length > NAMED">+{{ holdUp.players.length - NAMED }}</span>
    </div>
    <div class="row actions">
      <button class="button" @click="$emit('list', table)">{{ t('desk.tab.players') }}</button>
      <button
        v-if="match?.stage === 'seating' && !room.tournament?.held"
        class="button primary"
        @click="run({ type: 'start-table', table })"
      >
        {{ t('desk.floor.start') }}
      </button>
      <template v-if="game">
        <button
          class="button"
          :disabled="game.phase !== 'reveal'"
          @click="run({ type: 'skip', table })"
        >
          {{ t('desk.floor.skip') }}
        </button>
        <button class="button" @click="endGame(table)">{{ t('desk.floor.end') }}</button>
      </template>
    </div>
  </li>
</template>

<style scoped>
li.card {
  gap: 0.4em;
  padding: 0.7em;
  background: var(--room-dark);
}

.held {
  border-color: var(--red-text);
}

.status,
.culprit {
  overflow-wrap: anywhere;
}

.why {
  color: var(--red-text);
}

progress {
  width: 100%;
  height: 0.7em;
  accent-color: var(--brass);
}

.actions {
  margin-top: auto;
}

.row .button {
  padding-inline: 0.5em;
}
</style>
