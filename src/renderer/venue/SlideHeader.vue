<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import type { RoomMessage } from '#shared/protocol/room'
import type { TournamentView } from '#shared/protocol/tournament'
import Countdown from '#ui/venue/Countdown.vue'
import Logo from '#ui/venue/Logo.vue'
import Bell from '../scenery/Bell.vue'
import JoinDoor from './JoinDoor.vue'

const { tournament } = defineProps<{
  room: RoomMessage
  tournament: TournamentView
  title: string
}>()

const { t } = useI18n()

const chapter = computed(() => {
  if (tournament.stage === 'over') return t('play.tournamentOver')
  return tournament.final ? t('play.final') : t('play.heat', { heat: tournament.heat })
})
</script>

<template>
  <div class="header top-bar">
    <Logo v-if="room.logo" class="mark" :path="room.logo" />
    <div class="titles">
      <h1 class="display cut">{{ title }}</h1>
      <p class="line">
        <span class="brass">{{ chapter }}</span>
        <bdi class="one-line quiet">{{ room.venueName }}</bdi>
      </p>
    </div>
    <Bell v-if="tournament.until && !room.logo" />
    <Countdown class="clock" :tournament :paused="room.paused" />
    <JoinDoor :room />
  </div>
</template>

<style scoped>
.header,
.line {
  display: flex;
  gap: var(--gap-large);
  align-items: center;
  white-space: nowrap;
}

.mark {
  max-width: 190px;
  font-size: var(--tv-6);
}

.titles {
  flex: 1;
  min-width: 0;
}

h1 {
  margin-bottom: var(--gap-small);
  font-size: var(--tv-4);
}

.line {
  font-size: var(--tv-2);
}

.clock {
  font-size: var(--tv-1);
}

.clock :deep(.figure) {
  font-size: var(--tv-5);
}
</style>
