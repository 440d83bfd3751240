<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import type { TimedEvent } from '#shared/protocol/event'
import type { RoomMessage } from '#shared/protocol/room'
import type { RoundsView } from '#shared/protocol/rounds'
import Button from '#ui/kit/Button.vue'
import { useRoundsWords } from '#ui/rounds/words'
import Ceremony from '../finale/Ceremony.vue'
import { useNight } from '../stores/night'
import Toolbar from '../venue/Toolbar.vue'

const BOWING = 20

const { event, rounds } = defineProps<{
  room: RoomMessage
  event: TimedEvent
  rounds: RoundsView
}>()
defineEmits<{ next: [] }>()

const { t } = useI18n()
const night = useNight()
const roundsWords = useRoundsWords()

const places = computed(() =>
  event.standings
    .slice(0, event.champions.length > 0 ? 3 : 0)
    .map((line) => ({ ...line, points: t('play.points', line.points) })),
)
const others = computed(() =>
  rounds.wins.filter(({ prize }) => prize === 'team' || prize === 'side').slice(-4),
)
</script>

<template>
  <Ceremony
    :headline="roundsWords.ending(event, (id) => night.player(id).name)"
    :places
    :everyone="event.standings.slice(0, BOWING).map(({ player }) => player)"
    data-topic="champion"
  >
    <div v-for="({ prize, name }, nth) in others" :key="nth" class="win chalkboard">
      <h2 class="brass">{{ t(`pub.prize.${prize}`) }}</h2>
      <p class="display">
        <bdi>{{ name }}</bdi>
      </p>
      <p class="quiet">
        <bdi>{{ rounds.terms.prizes[prize] }}</bdi>
      </p>
    </div>
    <template #foot>
      <div class="foot">
        <bdi class="venue display cut one-line">{{ room.venueName }}</bdi>
        <Toolbar
          ><Button @click="$emit('next')">{{ t('venue.slide.standings') }}</Button></Toolbar
        >
      </div>
    </template>
  </Ceremony>
</template>

<style scoped>
/* Nothing here is under 32 px, so that it still reads when it steps back for an announcement. */
.win {
  padding: var(--gap-small) var(--gap);
  font-size: var(--tv-2);
  text-align: center;
  overflow-wrap: anywhere;
}

.foot {
  display: flex;
  gap: var(--gap);
  align-items: center;
}

.foot > .tools {
  --text-body: var(--tv-2);
}

.venue {
  flex: 1;
  padding: var(--gap-small);
  font-size: var(--tv-3);
}
</style>
