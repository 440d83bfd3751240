<script setup lang="ts">
import { useInterval } from '@vueuse/core'
import { computed, ref } from 'vue'
import { useI18n } from 'vue-i18n'
import type { TournamentView } from '#shared/protocol/tournament'
import { currentHeat } from '#shared/schedule/plan'
import { useEndCommands } from '#ui/host/end-commands'
import { useHost } from '#ui/host/host'
import Button from '#ui/kit/Button.vue'
import Card from '#ui/kit/Card.vue'
import Prompt from '#ui/kit/Prompt.vue'
import Byes from '#ui/venue/Byes.vue'
import { delayAt } from './delay'
import TableCard from './TableCard.vue'
import Timeline from './Timeline.vue'

/** The tournament under way: every table in its own order, so that no button moves under a thumb. */
const { tournament } = defineProps<{ tournament: TournamentView }>()
defineEmits<{ player: [id: string]; list: [table: number | null] }>()

const { t } = useI18n()
const tick = useInterval(1000)
const { hub, room, run } = useHost()
const { endTournament } = useEndCommands()

const onlyHeldUp = ref(false)

const tables = computed(() => {
  // A turn becomes slow with no message to say so.
  void tick.value
  const matches = currentHeat(tournament)
  const live = new Map([...hub.games.value].filter(([, game]) => game.phase !== 'over'))
  const taken = new Set(matches.filter((it) => it.stage !== 'done').map((it) => it.table))
  const official = matches.map((match) => {
    const game = match.stage === 'playing' ? live.get(match.table) : undefined
    const players = match.players.flatMap((id) => hub.player(id) ?? [])
    const delay = match.stage === 'done' ? null : delayAt(players, game, game ? hub.ageOf(game) : 0)
    return { table: match.table, match, game, delay }
  })
  const friendly = [...live.values()]
    .filter((game) => !taken.has(game.table))
    .map((game) => ({ table: game.table, match: undefined, game, delay: null }))
  return [...official, ...friendly]
})
const heldFinal = computed(() => (tournament.held ? currentHeat(tournament)[0] : undefined))
const heldFinalText = computed(() => {
  const [first, second] = heldFinal.value?.players ?? []
  if (!first) return t('desk.held.empty')
  return second ? t('desk.held.absent') : t('desk.held.alone', { name: hub.player(first)?.name })
})
const heldUp = computed(() => tables.value.filter((it) => it.delay))
const seating = computed(() => tables.value.filter((it) => it.match?.stage === 'seating'))

async function startAll(): Promise<void> {
  for (const { table } of seating.value) {
    // A table can start by itself while those before it are being started.
    if (!seating.value.some((each) => each.table === table)) continue
    if (!(await run({ type: 'start-table', table }))) return
  }
}

function abandon(): void {
  void endTournament({ title: t('desk.abandon.ask'), consequence: t('desk.abandon.consequence') })
}
</script>

<template>
  <div v-if="heldFinal" role="alert">
    <Prompt :text="heldFinalText">
      <Button
        v-if="heldFinal.players.length > 0"
        kind="primary"
        @click="run({ type: 'start-table', table: heldFinal.table })"
        >{{ t('desk.held.start') }}</Button
      >
      <Button @click="$emit('list', null)">{{ t('desk.held.reinstate') }}</Button>
      <Button @click="abandon">{{ t('desk.abandon.name') }}</Button>
    </Prompt>
  </div>
  <Timeline :tournament />
  <div class="columns">
    <Card class="tables stack">
      <div class="row">
        <h2 class="display heading">{{ t('venue.tables', tables.length) }}</h2>
        <Button :aria-pressed="onlyHeldUp" @click="onlyHeldUp = !onlyHeldUp">
          {{ t('desk.running.heldUp', heldUp.length) }}
        </Button>
        <Button
          :kind="room.paused ? 'primary' : undefined"
          :icon="room.paused ? 'play' : 'pause'"
          @click="run({ type: 'pause', on: !room.paused })"
        >
          {{ room.paused ? t('host.resume.name') : t('host.pause.name') }}
        </Button>
        <Button
          v-if="tournament.stage === 'break'"
          kind="primary"
          @click="run({ type: 'next-heat' })"
        >
          {{ t('desk.running.nextHeat') }}
        </Button>
        <Button v-else-if="seating.length > 1" @click="startAll">{{
          t('desk.running.startAll')
        }}</Button>
      </div>
      <Byes v-if="tournament.byes.length > 0" :byes="tournament.byes" />
      <ul>
        <TableCard
          v-for="each in onlyHeldUp ? heldUp : tables"
          :key="`${each.table} ${!each.match}`"
          v-bind="each"
          @player="$emit('player', $event)"
          @list="$emit('list', $event)"
        />
      </ul>
      <Button v-if="!heldFinal" kind="plain" icon="flag" @click="abandon">{{
        t('desk.abandon.name')
      }}</Button>
    </Card>
    <slot />
  </div>
</template>

<style scoped>
.columns {
  display: flex;
  gap: var(--gap-large);
  align-items: flex-start;
}

.tables,
h2 {
  flex: auto;
}

ul {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(100%, 20em), 1fr));
  gap: var(--gap);
}
</style>
