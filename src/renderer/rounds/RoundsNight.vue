<script setup lang="ts">
import { computed, watch } from 'vue'
import type { TimedEvent } from '#shared/protocol/event'
import type { RoomMessage } from '#shared/protocol/room'
import type { RoundsView } from '#shared/protocol/rounds'
import { gamesInPlay } from '#ui/connection/views'
import RehearsalTag from '#ui/rounds/RehearsalTag.vue'
import { useRoundsWords } from '#ui/rounds/words'
import { useSound } from '#ui/sound/sound'
import { useSpoken } from '../stores/announcer'
import { useNight } from '../stores/night'
import TableScreen from '../table/TableScreen.vue'
import SignUp from '../venue/SignUp.vue'
import Crowd from './Crowd.vue'
import Interval from './Interval.vue'
import RoundInPlay from './RoundInPlay.vue'

/** A night of Rounds on the stage. A screen that was set to one `table` keeps to it until the final. */
const { event, table } = defineProps<{
  room: RoomMessage
  event: TimedEvent
  rounds: RoundsView
  table: number | null
}>()

const night = useNight()
const sound = useSound()
const roundsWords = useRoundsWords()

const live = computed(() => gamesInPlay(night.games))
const only = computed(() =>
  live.value.find((game) => event.stage === 'final' || game.table === table),
)
/** Once half the tables have ended, the room needs the draw more than the last hands. */
const moving = computed(
  () =>
    event.rung &&
    event.game < event.games - 1 &&
    !event.ending &&
    live.value.length <= night.games.size / 2,
)

watch(
  () => event.rung,
  (rung) => rung && sound.play('bell'),
)
watch(
  () => event.champions.length > 0,
  (crowned) => crowned && sound.play('win'),
)
useSpoken(() =>
  event.stage === 'over'
    ? roundsWords.ending(event, (id) => night.player(id).name)
    : roundsWords.chapter(event),
)
</script>

<template>
  <SignUp v-if="rounds.doors" :room />
  <template v-else-if="only">
    <TableScreen :key="only.table" :game="only" />
    <Crowd v-if="only.phase === 'reveal' && event.final" :game="only" />
  </template>
  <RoundInPlay v-else-if="live.length > 0 && !moving" :room :event :rounds :live />
  <Interval v-else :room :event :rounds />
  <RehearsalTag v-if="rounds.rehearsal" class="mark" />
</template>

<style scoped>
/* Below the margin, which every screen leaves free. */
.mark {
  position: absolute;
  right: var(--space-8);
  bottom: 14px;
  z-index: 2;
  line-height: 36px;
}
</style>
