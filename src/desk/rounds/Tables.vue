<script setup lang="ts">
import { computed, ref } from 'vue'
import { useI18n } from 'vue-i18n'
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
  const expected = room.value.players.filter(
    ({ entry }) => entry === 'called' || entry === 'seated',
  )
  const numbers = new Set([...games, ...expected].flatMap(({ table }) => table ?? []))
  return [...numbers]
    .sort((a, b) => a - b)
    .map((table) => {
      const game = games.find((each) => each.table === table)
      const there = expected.filter((player) => player.table === table)
      const here = there.filter(({ entry }) => entry === 'seated').length
      const status = game
        ? `${t('play.hand', game.public.round)} · ${t('venue.players', game.public.seats.length)}`
        : t('desk.running.seating', { here, of: there.length })
      return {
        table,
        status,
        live: Boolean(game),
        heldUp: troubles.some((it) => it.table === table),
      }
    })
})
const chosen = computed(() => tables.value.find(({ table }) => table === picked.value))
</script>

<template>
  <Card v-if="tables.length > 0" class="stack">
    <h2 class="display heading">{{ t('venue.tables', tables.length) }}</h2>
    <ul>
      <li v-for="{ table, status, heldUp } in tables" :key="table">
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
    </ul>
    <Card
      v-if="chosen"
      class="row actions"
      inset
      role="group"
      :aria-label="t('play.table', chosen.table)"
    >
      <p>{{ t('play.table', chosen.table) }}</p>
      <Button @click="$emit('list', chosen.table)">{{ t('host.tab.players') }}</Button>
      <template v-if="chosen.live">
        <Button
          v-if="!event.final"
          icon="screen"
          :aria-pressed="rounds.featured === chosen.table"
          @click="
            run({ type: 'feature', table: rounds.featured === chosen.table ? null : chosen.table })
          "
        >
          {{ t('night.feature') }}
        </Button>
        <Button @click="endGame(chosen.table)">{{ t('desk.running.end') }}</Button>
      </template>
    </Card>
  </Card>
</template>

<style scoped>
ul {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(100%, 7.6em), 1fr));
  gap: var(--gap);
}

li > .kit-button {
  --control: var(--well);
  gap: var(--gap);
  justify-content: flex-start;
  width: 100%;
  height: 100%;
  padding: var(--gap-small) var(--gap);
  border-color: transparent;
  box-shadow: none;
}

li > .held-up {
  border-color: var(--red);
}

.number {
  flex: none;
  font-size: var(--text-heading);
}

.status {
  font-size: var(--text-small);
  text-align: left;
}

/* In a large room the chosen table may be a long way from the foot of the list. */
.actions {
  position: sticky;
  bottom: var(--gap);
}
</style>
