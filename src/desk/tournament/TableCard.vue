<script setup lang="ts">
import { computed } from 'vue'
import { I18nT, useI18n } from 'vue-i18n'
import { gameSeconds, secondsLeft } from '#shared/games/duration'
import { seatsOf } from '#shared/games/index'
import { stillIn } from '#shared/games/spec'
import type { GameMessage } from '#shared/protocol/game'
import type { Match } from '#shared/protocol/tournament'
import Cup from '#ui/cast/Cup.vue'
import { useEndCommands } from '#ui/host/end-commands'
import { useHost } from '#ui/host/host'
import Button from '#ui/kit/Button.vue'
import type { Delay } from './delay'

/** Beyond this many, the table's own list names them. */
const NAMED = 3

/** A friendly game has no match. */
const { table, match, game } = defineProps<{
  table: number
  match: Match | undefined
  game: GameMessage | undefined
  delay: Delay | null
}>()
defineEmits<{ player: [id: string]; list: [table: number] }>()

const { t } = useI18n()
const { hub, room, run } = useHost()
const { endGame } = useEndCommands()

const size = computed(() => (match?.players ?? game?.public.seats ?? []).length)

const status = computed(() => {
  if (game) {
    const left = { round: game.public.round, left: stillIn(seatsOf(game)).length, of: size.value }
    return match ? t('desk.running.playing', left) : t('desk.running.friendly', left)
  }
  if (match?.winner) return t('desk.running.won', { name: hub.player(match.winner)?.name })
  if (match?.stage !== 'seating') return t('venue.tile.nobody')
  const here = match.players.filter((id) => hub.player(id)?.entry === 'seated').length
  return t('desk.running.seating', { here, of: size.value })
})

const progress = computed(() => {
  if (!game) return match?.stage === 'done' ? 1 : 0
  const stakes = seatsOf(game).map((seat) => seat.stake)
  const whole = gameSeconds({ game: game.game, rules: game.public.rules }, size.value)
  return 1 - secondsLeft(game.game, stakes) / whole
})
</script>

<template>
  <li :class="{ delayed: delay }">
    <I18nT keypath="play.table" tag="h3" scope="global">
      <template #n
        ><span class="display">{{ table }}</span></template
      >
    </I18nT>
    <div class="details stack">
      <p>{{ status }}</p>
      <progress :value="progress" :aria-label="t('play.table', table)" />
      <div v-if="delay" class="row">
        <span class="alert">{{ t(`desk.delay.${delay.why}`) }}</span>
        <Button
          v-for="player in delay.players.slice(0, NAMED)"
          :key="player.id"
          class="awaited"
          small
          @click="$emit('player', player.id)"
        >
          <Cup :player :mood="player.online ? 'turn' : 'asleep'" still />
          <bdi>{{ player.name }}</bdi>
        </Button>
        <span v-if="delay.players.length > NAMED">+{{ delay.players.length - NAMED }}</span>
      </div>
      <div class="actions row">
        <Button small @click="$emit('list', table)">{{ t('host.tab.players') }}</Button>
        <Button
          v-if="match?.stage === 'seating' && !room.tournament?.held"
          kind="primary"
          small
          @click="run({ type: 'start-table', table })"
        >
          {{ t('desk.running.start') }}
        </Button>
        <template v-if="game">
          <Button small :disabled="game.phase !== 'reveal'" @click="run({ type: 'skip', table })">
            {{ t('host.skip.short') }}
          </Button>
          <Button small @click="endGame(table)">{{ t('desk.running.end') }}</Button>
        </template>
      </div>
    </div>
  </li>
</template>

<style scoped>
li {
  display: flex;
  overflow: hidden;
  border: var(--stroke) solid var(--card-edge);
  border-radius: var(--radius);
  background: var(--control);
}

h3 {
  display: grid;
  flex: 0 0 4.6em;
  place-content: center;
  background: var(--well);
  font-size: var(--text-small);
  text-align: center;
}

h3 span {
  font-size: var(--text-title);
}

.delayed h3 {
  background: var(--red);
  color: var(--white);
}

.details {
  --gap-large: var(--gap);
  flex: 1;
  padding: var(--space-3);
}

.cup {
  font-size: var(--text-heading);
}

progress {
  width: 100%;
  color-scheme: only light;
  accent-color: var(--wall);
}

.actions {
  margin-top: auto;
}

.actions > * {
  flex: auto;
}
</style>
