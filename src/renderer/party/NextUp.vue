<script setup lang="ts">
import { computed } from 'vue'
import type { TimedEvent } from '#shared/protocol/event'
import type { RoomMessage } from '#shared/protocol/room'
import Die from '#ui/Die.vue'
import { uiGame } from '#ui/games/index'
import { useHost } from '#ui/host/host'
import { useSecondsUntil } from '#ui/hub-time'
import { useWords } from '#ui/i18n/words'
import Button from '#ui/kit/Button.vue'
import { usePartyWords } from '#ui/party/words'
import Rays from '#ui/props/Rays.vue'
import FittedText from '../parts/FittedText.vue'
import { vFirstFocus } from '../stage/focus'
import { useNight } from '../stores/night'

/** The game to come, its twist, and how soon it starts. */
const { event } = defineProps<{ room: RoomMessage; event: TimedEvent }>()

const words = useWords()
const partyWords = usePartyWords()
const night = useNight()
const { run } = useHost()

const twist = computed(() => partyWords.twist(event))
const seconds = useSecondsUntil(() => event.startsAt)
</script>

<template>
  <section class="next-up cutout on-light rise">
    <div class="poster on-dark">
      <Rays class="light" :count="12" />
      <p class="cut">{{ partyWords.game(event) }}</p>
      <h2 class="display cut">
        <FittedText centred>{{ words.game(event.lineup.game) }}</FittedText>
      </h2>
      <span class="faces" aria-hidden="true"
        ><Die v-for="(face, nth) in uiGame(event.lineup.game).faces" :key="nth" :face
      /></span>
    </div>
    <div class="bill" data-twist>
      <template v-if="twist">
        <p v-if="!event.final && twist.lines.length === 1" class="quiet">{{ $t('party.twist') }}</p>
        <h3 class="display">
          <FittedText centred wraps>{{ twist.name }}</FittedText>
        </h3>
        <p v-for="line in twist.lines" :key="line">{{ line }}</p>
      </template>
      <h3 v-else class="display">{{ words.tagline(event.lineup.game) }}</h3>
    </div>
    <div class="foot">
      <p v-if="seconds !== null" class="quiet" role="timer">
        {{ $t('party.startsIn') }} <span class="figure display">{{ seconds }}</span>
      </p>
      <p v-else class="display">{{ room.paused ? $t('play.paused') : $t('play.held') }}</p>
      <template v-if="night.hosting">
        <Button
          v-if="room.paused"
          v-first-focus.insist
          kind="primary"
          small
          @click="run({ type: 'pause', on: false })"
        >
          {{ $t('host.resume.name') }}
        </Button>
        <Button v-else-if="!event.held" v-first-focus small @click="run({ type: 'skip' })">{{
          $t('party.startNow')
        }}</Button>
      </template>
    </div>
  </section>
</template>

<style scoped>
.next-up {
  display: grid;
  grid-template: minmax(min-content, 1fr) auto auto / 100%;
  overflow: hidden;
  text-align: center;
}

.poster {
  position: relative;
  display: grid;
  grid-template-columns: 100%;
  align-content: center;
  padding: var(--space-3);
  overflow: hidden;
  border-bottom: var(--stroke) solid var(--ink);
  background: var(--indigo);
  color: var(--ivory);
}

.poster > :not(.light) {
  position: relative;
}

.light {
  opacity: 0.14;
}

h2,
h3,
.figure {
  font-size: var(--tv-3);
}

.faces {
  display: flex;
  gap: var(--space-3);
  justify-content: center;
  margin-top: var(--space-2);
  font-size: calc(var(--tv-4) * 1.2);
}

.faces > * {
  transform: rotate(-8deg);
}

.faces > :nth-child(even) {
  transform: rotate(8deg);
}

.bill {
  display: grid;
  grid-template-columns: 100%;
  gap: var(--space-2);
  align-content: center;
  min-height: 300px;
  padding: var(--space-3) var(--space-4);
  line-height: 1.1;
}

.foot {
  --target: 54px;

  display: grid;
  gap: var(--space-2);
  margin: 0 var(--space-5);
  padding: var(--space-2) 0 var(--space-5);
  border-top: 3px dashed var(--paper-edge);
}

.figure {
  color: var(--ink);
  font-variant-numeric: tabular-nums;
}
</style>
