<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import type { RoomMessage } from '#shared/protocol/room'
import type { TournamentView } from '#shared/protocol/tournament'
import { currentHeat } from '#shared/schedule/plan'
import QrCode from '#ui/QrCode.vue'
import Byes from '#ui/venue/Byes.vue'
import Countdown from '#ui/venue/Countdown.vue'
import ExpectedEnd from '#ui/venue/ExpectedEnd.vue'
import Logo from '#ui/venue/Logo.vue'
import Announcement from '../notices/Announcement.vue'
import Toolbar from './Toolbar.vue'

/** What surrounds every slide. */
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
const seating = computed(() => currentHeat(tournament).some((match) => match.stage === 'seating'))
</script>

<template>
  <section class="screen frame">
    <div class="top top-bar flex-row">
      <Logo v-if="room.logo" class="mark" :path="room.logo" />
      <div class="titles">
        <p class="line">
          <span class="brass">{{ chapter }}</span>
          <bdi class="one-line quiet">{{ room.venueName }}</bdi>
        </p>
        <h1 class="display">{{ title }}</h1>
      </div>
      <Countdown class="clock" :tournament :paused="room.paused" />
      <template v-if="room.join">
        <p class="door">
          <span class="quiet">{{ room.join.typed }}</span>
          <span class="code display brass">{{ room.code }}</span>
        </p>
        <QrCode class="join" :text="room.join.url" :label="t('host.scan-qr')" />
      </template>
    </div>
    <slot />
    <div class="bottom flex-row">
      <Announcement
        v-if="room.announcement"
        :key="room.announcementId"
        class="news"
        :text="room.announcement"
      />
      <p v-else-if="tournament.held" class="news status">{{ t('venue.held.show') }}</p>
      <p v-else-if="seating" class="news status">{{ t('venue.slide.checkIn') }}</p>
      <Byes v-else-if="tournament.byes.length > 0" class="news status" :byes="tournament.byes" />
      <ExpectedEnd
        v-else-if="tournament.stage !== 'over'"
        class="news status"
        :tournament
        :pace="room.pace"
      />
      <Toolbar><slot name="tools" /></Toolbar>
    </div>
  </section>
</template>

<style scoped>
.frame {
  display: grid;
  grid-template: 140px minmax(0, 1fr) auto / 100%;
  gap: 20px;
}

.top,
.bottom {
  gap: 28px;
  justify-content: flex-end;
}

.mark {
  font-size: 112px;
}

.titles,
.news {
  flex: 1;
  min-width: 0;
}

.line {
  display: flex;
  gap: 24px;
  font-size: 38px;
  white-space: nowrap;
}

h1 {
  font-size: 72px;
  white-space: nowrap;
}

.clock {
  font-size: 40px;
}

.clock :deep(.quiet) {
  font-size: 30px;
}

.door {
  display: grid;
  justify-items: end;
  white-space: nowrap;
}

.code {
  font-size: 48px;
  letter-spacing: 0.08em;
}

.join {
  flex: none;
  width: 140px;
}

.status {
  font-size: 34px;
}
</style>
