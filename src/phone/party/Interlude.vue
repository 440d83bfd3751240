<script setup lang="ts">
import { computed } from 'vue'
import type { TimedEvent } from '#shared/protocol/event'
import { useHub } from '#ui/connection/hub'
import { useSecondsUntil } from '#ui/hub-time'
import { useWords } from '#ui/i18n/words'
import Button from '#ui/kit/Button.vue'
import { usePartyWords } from '#ui/party/words'
import Portrait from '../parts/Portrait.vue'
import { useOwnPlayers } from '../stores/own-players'
import { usePhoneSender } from '../stores/sender'
import Standings from './Standings.vue'

/** Between two games: how this guest stands, and what comes next. */
const { event } = defineProps<{ event: TimedEvent }>()

const { room } = useHub()
const words = useWords()
const partyWords = usePartyWords()
const own = useOwnPlayers()
const { run } = usePhoneSender()

const seconds = useSecondsUntil(() => event.startsAt)
const twist = computed(() => partyWords.twist(event))
const only = computed(() => (own.players.length === 1 ? own.players[0] : undefined))
const line = computed(() =>
  event.standings.find(({ player }) => event.game > 1 && player === only.value?.id),
)
const away = computed(() => own.players.filter(({ standIn }) => standIn))
</script>

<template>
  <div class="screen spread">
    <div class="top">
      <h1 class="display title cut">
        {{
          line
            ? $t('result.place', { place: line.place, of: event.standings.length })
            : $t('play.party')
        }}
      </h1>
      <p v-if="line" class="brass" data-gained>
        {{ $t('play.points', line.points) }} (+{{ line.gained.table + line.gained.predictions }})
        <template v-if="line.gained.predictions"
          >· {{ $t('party.fromPredictions', line.gained.predictions) }}</template
        >
      </p>
    </div>
    <div class="middle" tabindex="0" role="group" :aria-label="$t('party.standings')">
      <Standings v-if="event.game > 1" :standings="event.standings" />
      <template v-else>
        <Portrait v-if="only" :player="only" mood="laugh" />
        <p>{{ $t('play.card.pay') }} {{ $t('play.card.bell') }}</p>
      </template>
    </div>
    <div class="controls">
      <div v-if="away.length === 0" class="bill chalkboard" data-twist>
        <p class="caption">{{ partyWords.game(event) }}</p>
        <p class="display">
          {{ words.game(event.lineup.game) }}<template v-if="twist"> · {{ twist.name }}</template>
        </p>
        <p v-for="each in twist?.lines" :key="each" class="caption">{{ each }}</p>
      </div>
      <Button
        v-for="{ id, name } in away"
        :key="id"
        class="main"
        kind="primary"
        @click="run({ type: 'check-in', player: id })"
      >
        {{ only ? $t('table.back') : $t('hand-over.take', { name }) }}
      </Button>
      <p v-if="away.length > 0" class="coach">{{ $t('table.away') }}</p>
      <div class="when">
        <p v-if="seconds !== null" role="timer">
          {{ $t('party.startsIn') }} <span class="display brass">{{ seconds }}</span>
        </p>
        <p v-else-if="room?.paused || event.held" role="status">
          {{ room?.paused ? $t('play.paused') : $t('play.held') }}
        </p>
        <template v-if="room?.desk">
          <Button v-if="room.paused" kind="primary" @click="run({ type: 'pause', on: false })">{{
            $t('table.resume')
          }}</Button>
          <Button v-else-if="seconds !== null" small @click="run({ type: 'skip' })">{{
            $t('party.startNow')
          }}</Button>
        </template>
      </div>
    </div>
  </div>
</template>

<style scoped>
.bill {
  margin: var(--gap-tight) var(--gap-tight) var(--gap-small);
  padding: var(--gap-small) var(--gap);
}

.when {
  display: flex;
  flex-wrap: wrap;
  gap: var(--gap);
  align-items: center;
  justify-content: space-evenly;
}

@media (max-height: 640px) {
  .screen .title {
    font-size: var(--text-heading);
  }
}
</style>
