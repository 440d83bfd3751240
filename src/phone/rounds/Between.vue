<script setup lang="ts">
import { computed } from 'vue'
import type { TimedEvent } from '#shared/protocol/event'
import type { RoundsView } from '#shared/protocol/rounds'
import { useHub } from '#ui/connection/hub'
import { useWords } from '#ui/i18n/words'
import Button from '#ui/kit/Button.vue'
import RoundsClock from '#ui/rounds/RoundsClock.vue'
import { useRoundsWords } from '#ui/rounds/words'
import PracticeButton from '../coach/PracticeButton.vue'
import Portrait from '../parts/Portrait.vue'
import { useOwnPlayers } from '../stores/own-players'
import { usePhoneSender } from '../stores/sender'
import { useCallToTable } from '../venue/call'
import Coaster from '../venue/Coaster.vue'
import Tablemates from '../venue/Tablemates.vue'
import CirclesButton from './CirclesButton.vue'
import Scorecard from './Scorecard.vue'

/** While this phone has no game: where to go, how long is left, and how its players stand. */
const { event, rounds } = defineProps<{ event: TimedEvent; rounds: RoundsView }>()

const { room, games } = useHub()
const words = useWords()
const roundsWords = useRoundsWords()
const own = useOwnPlayers()
const { run } = usePhoneSender()

/** Those who share a phone go together, so whoever has most to do speaks for it. */
const missing = computed(() =>
  own.players.filter(({ entry, standIn }) => entry === 'called' || standIn),
)
const player = computed(
  () => missing.value[0] ?? own.players.find(({ entry }) => entry === 'seated') ?? own.players[0],
)
const midRound = computed(() => event.stage === 'play' && !event.rung)
const table = computed(() => {
  const { entry, table: number = null } = player.value ?? {}
  const tooLate = midRound.value && rounds.closed
  return entry === 'seated' || (entry === 'called' && !tooLate) ? number : null
})
const news = computed(() => {
  if (event.final) return 'audience'
  if (missing.value.length > 0) return 'missed'
  if (rounds.doors) return 'doors'
  const finished = [...games.value.values()].some(
    ({ points }) => points?.[player.value?.id ?? ''] !== undefined,
  )
  return finished || !midRound.value ? 'done' : 'late'
})
const lead = computed(() => {
  if (missing.value.length > 0) return event.final ? 'guest.finalist' : 'night.go'
  return midRound.value ? 'guest.nextHand' : 'night.checked-in'
})

useCallToTable(() => (missing.value.length > 0 ? table.value : null))

function checkIn(): void {
  for (const { id } of missing.value) void run({ type: 'check-in', player: id })
}
</script>

<template>
  <div class="screen">
    <div class="top">
      <h1 class="display heading cut">
        {{ rounds.doors ? room?.venueName || $t('pub.name') : roundsWords.chapter(event) }}
        <template v-if="event.stage === 'between' && !rounds.doors"
          >· {{ words.game(event.lineup.game) }}</template
        >
      </h1>
      <RoundsClock :event :rounds />
    </div>
    <div class="middle" tabindex="0" role="group" :aria-label="$t('pub.name')">
      <template v-if="table">
        <div class="where" role="status"><Coaster :key="table" :line="$t(lead)" :table /></div>
        <Tablemates :table />
      </template>
      <template v-else-if="player">
        <Portrait :player :mood="news === 'missed' ? 'asleep' : 'idle'" />
        <div role="status">
          <p class="display heading">{{ $t(`guest.news.${news}.title`) }}</p>
          <p class="caption">
            {{ news === 'doors' ? $t('pub.rule') : $t(`guest.news.${news}.line`) }}
          </p>
        </div>
      </template>
      <Scorecard v-for="each in own.players" :key="each.id" :player="each" :event :rounds />
    </div>
    <div class="controls">
      <CirclesButton v-if="!event.final" />
      <Button v-if="missing.length > 0" class="main" kind="primary" @click="checkIn">
        {{ table ? $t('guest.checkIn', { table }) : $t('table.back') }}
      </Button>
      <PracticeButton v-else-if="rounds.scored === 0" />
    </div>
  </div>
</template>

<style scoped>
.where {
  --coaster: clamp(8.5em, 100vh - 480px, min(15em, 66vw));
  flex: none;
  width: 100%;
}

.rounds-clock :deep(.figure) {
  font-size: var(--text-heading);
}

.middle > .mates {
  width: 100%;
}

h1 {
  overflow-wrap: anywhere;
}
</style>
