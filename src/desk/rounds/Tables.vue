<script setup lang="ts">
import { computed, ref } from 'vue'
import { useI18n } from 'vue-i18n'
import { isDrawn } from '#shared/heats'
import type { GameMessage } from '#shared/protocol/game'
import type { TimedEvent } from '#shared/protocol/event'
import type { RoundsView } from '#shared/protocol/rounds'
import { useEndCommands } from '#ui/host/end-commands'
import { useHost } from '#ui/host/host'
import Button from '#ui/kit/Button.vue'
import Card from '#ui/kit/Card.vue'
import type { Trouble } from './attention'

/** Every table, in its own order, so that no button moves under a thumb. `games` are those in play. */
const { event, games, troubles } = defineProps<{
  event: TimedEvent
  rounds: RoundsView
  games: readonly GameMessage[]
  troubles: readonly Trouble[]
}>()
defineEmits<{ list: [table: number] }>()

const { t } = useI18n()
const { room, run } = useHost()
const { endGame } = useEndCommands()

const picked = ref<number | null>(null)

const tables = computed(() => {
  const expected = room.value.players.filter(({ entry }) => isDrawn(entry))
  const numbers = new Set([...games, ...expected].flatMap(({ table }) => table ?? []))
  return [...numbers]
    .sort((a, b) => a - b)
    .map((table) => {
      const game = games.find((each) => each.table === table)
      const there = expected.filter((player) => player.table === table)
      const here = there.filter(({ entry }) => entry === 'seated').length
      const status = game
        ? `${t('play.hand', game.public.round)}\n${t('venue.players', game.public.seats.length)}`
        : t('desk.running.seating', { here, of: there.length })
      return {
        table,
        status,
        live: Boolean(game),
        heldUp: troubles.some((it) => it.table === table),
      }
    })
})
</script>

<template>
  <Card v-if="tables.length > 0" class="stack">
    <h2 class="display heading">{{ t('venue.tables', tables.length) }}</h2>
    <ul>
      <template v-for="{ table, status, live, heldUp } in tables" :key="table"
        ><li class="table">
          <Button
            :class="{ 'held-up': heldUp }"
            :aria-pressed="table === picked"
            :aria-label="`${t('play.table', table)}: ${status}`"
            @click="picked = table === picked ? null : table"
          >
            <span class="display number">{{ table }}</span>
            <span class="status">{{ status }}</span>
          </Button>
        </li>
        <Card v-if="table === picked" as="li" class="row actions" inset>
          <p>{{ t('play.table', table) }}</p>
          <Button @click="$emit('list', table)">{{ t('host.tab.players') }}</Button>
          <template v-if="live">
            <Button
              v-if="!event.final"
              icon="screen"
              :aria-pressed="rounds.featured === table"
              @click="run({ type: 'feature', table: rounds.featured === table ? null : table })"
            >
              {{ t('night.feature') }}
            </Button>
            <Button @click="endGame(table)">{{ t('desk.running.end') }}</Button>
          </template>
        </Card>
      </template>
    </ul>
  </Card>
</template>

<style scoped>
ul {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(100%, 7.6em), 1fr));
  grid-auto-flow: dense;
  gap: var(--gap);
}

.table > .kit-button {
  --control: var(--well);
  gap: var(--gap);
  justify-content: flex-start;
  width: 100%;
  height: 100%;
  padding: var(--gap-small) var(--gap);
  border-color: transparent;
  box-shadow: none;
}

.table > .kit-button.held-up {
  border-color: var(--red);
}

.number {
  flex: none;
  font-size: var(--text-heading);
}

.status {
  font-size: var(--text-small);
  text-align: left;
  white-space: pre-line;
}

.actions {
  grid-column: 1 / -1;
}
</style>
