<script setup lang="ts">
import { useInterval } from '@vueuse/core'
import { computed, ref } from 'vue'
import { useI18n } from 'vue-i18n'
import type { TournamentView } from '#shared/protocol/tournament'
import { currentHeat } from '#shared/schedule/plan'
import { useHub } from '#ui/connection/hub'
import { useEndings } from '#ui/host/endings'
import { useHost } from '#ui/host/host'
import Byes from '#ui/venue/Byes.vue'
import Countdown from '#ui/venue/Countdown.vue'
import ExpectedEnd from '#ui/venue/ExpectedEnd.vue'
import HeldFinal from './HeldFinal.vue'
import { holdUpAt } from './delay'
import Reschedule from './Reschedule.vue'
import TableCard from './TableCard.vue'

/** The tournament under way: every table in its own order, so that no button moves under a thumb. */
const { tournament } = defineProps<{ tournament: TournamentView }>()
defineEmits<{ player: [id: string]; list: [table: number | null] }>()

const { t } = useI18n()
const hub = useHub()
const tick = useInterval(1000)
const { room, run } = useHost()
const { endTournament } = useEndings()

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

    const quiet = game ? hub.ageOf(game) : 0
    const holdUp = match.stage === 'done' ? null : holdUpAt(players, game, quiet)
    return { table: match.table, match, game, holdUp }
  })
  const friendly = [...live.values()]
    .filter((game) => !taken.has(game.table))
    .map((game) => ({ table: game.table, match: undefined, game, holdUp: null }))
  return [...official, ...friendly]
})
const heldFinal = computed(() => (tournament.held ? currentHeat(tournament)[0] : undefined))
const heldUp = computed(() => tables.value.filter((it) => it.holdUp))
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
  <div class="stack">
    <HeldFinal
      v-if="heldFinal"
      :match="heldFinal"
      @reinstate="$emit('list', null)"
      @end="abandon"
    />
    <div class="summary">
      <div class="chapter">
        <h2 class="display heading">
          {{ tournament.final ? t('venue.final') : t('venue.heat', { heat: tournament.heat }) }}
        </h2>
        <ExpectedEnd :tournament :pace="room.pace" />
      </div>
      <Countdown :tournament :paused="room.paused" />
      <Reschedule :finish-by="tournament.finishBy" />
    </div>
    <div class="row">
      <button
        class="button"
        :class="{ primary: room.paused }"
        @click="run({ type: 'pause', on: !room.paused })"
      >
        {{ room.paused ? t('host.resume.name') : t('host.pause.name') }}
      </button>
      <button class="button" :aria-pressed="onlyHeldUp" @click="onlyHeldUp = !onlyHeldUp">
        {{ t('desk.floor.heldUp', heldUp.length) }}
      </button>
      <button
        v-if="tournament.stage === 'break'"
        class="button primary"
        @click="run({ type: 'next-heat' })"
      >
        {{ t('desk.floor.nextHeat') }}
      </button>
      <button v-else-if="seating.length > 1" class="button" @click="startAll">
        {{ t('desk.floor.startAll') }}
      </button>
    </div>
    <Byes v-if="tournament.byes.length > 0" :byes="tournament.byes" />
    <ul class="cards">
      <TableCard
        v-for="each in onlyHeldUp ? heldUp : tables"
        :key="`${each.table} ${!each.match}`"
        v-bind="each"
        @player="$emit('player', $event)"
        @list="$emit('list', $event)"
      />
    </ul>
    <button v-if="!heldFinal" class="button plain" @click="abandon">
      {{ t('desk.abandon.name') }}
    </button>
  </div>
</template>

<style scoped>
.summary {
  display: flex;
  flex-wrap: wrap;
  gap: 0.5em 1.5em;
  align-items: center;
}

.chapter {
  flex: 1 1 9em;
}

.cards {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(100%, 13.5em), 1fr));
  gap: 0.6em;
}
</style>
