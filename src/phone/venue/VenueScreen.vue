<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import { isDrawn } from '#shared/heats'
import { useHub } from '#ui/connection/hub'
import { minutesAndSeconds, useHubTime } from '#ui/hub-time'
import PracticeButton from '../coach/PracticeButton.vue'
import ReviewButton from '../coach/ReviewButton.vue'
import Celebration from '../parts/Celebration.vue'
import Placings from '../parts/Placings.vue'
import OwnScores from '../parts/OwnScores.vue'
import PocketLink from '../parts/PocketLink.vue'
import Portrait from '../parts/Portrait.vue'
import ShakeButton from '../parts/ShakeButton.vue'
import { usePhoneHolder } from '../stores/phone-holder'
import { useOwnPlayers } from '../stores/own-players'
import TournamentStatus from './TournamentStatus.vue'

const { t } = useI18n()
const hub = useHub()
const own = useOwnPlayers()
const holder = usePhoneHolder()

const tournament = computed(() => hub.room.value?.tournament)
const champion = computed(() => hub.player(tournament.value?.champion))
const called = computed(() => own.players.some(({ entry }) => entry === 'called'))
const now = useHubTime(500)

const heading = computed(() => {
  const { stage, final, heat } = tournament.value ?? {}
  if (stage === 'break') return t('night.break')
  if (stage !== 'over') return final ? t('play.final') : t('play.heat', { heat })
  if (!champion.value) return t('play.tournamentOver')
  const { id, name } = champion.value
  return id === holder.player?.id ? t('night.you-won') : t('play.champion', { name })
})

const finishes = computed(() =>
  (hub.room.value?.summary.standings ?? []).filter(
    ({ player, place }) => place !== null && hub.room.value?.yours.includes(player),
  ),
)

const countdown = computed(() => {
  const drawn = own.players.some(({ entry }) => isDrawn(entry))
  if (!tournament.value?.until || (tournament.value.stage === 'heat' && !drawn)) return ''
  const time = minutesAndSeconds(Math.ceil((tournament.value.until - now.value) / 1000))
  return tournament.value.stage === 'break'
    ? t('night.next', { time })
    : t('night.starts', { time })
})
</script>

<template>
  <div v-if="tournament" class="screen">
    <Celebration v-if="champion" />
    <div class="top">
      <p v-if="hub.room.value?.venueName" class="quiet one-line">{{ hub.room.value.venueName }}</p>
      <h1 class="display title cut" aria-live="polite">{{ heading }}</h1>
    </div>
    <div class="middle" tabindex="0" role="group" :aria-label="heading">
      <template v-if="tournament.stage !== 'over'">
        <TournamentStatus v-for="player in own.players" :key="player.id" :player />
      </template>
      <template v-else-if="champion">
        <Portrait :player="champion" mood="champion" />
        <p
          v-for="{ player, name, place } in finishes"
          :key="player"
          class="display chalkboard finish"
        >
          {{ t('night.place', { name, place }) }}
        </p>
      </template>
      <p v-if="holder.game?.story?.stopped">{{ t('play.ended') }}</p>
      <Placings v-if="holder.game" :game="holder.game" />
      <PocketLink v-if="tournament.stage === 'over'" />
    </div>
    <div class="controls">
      <OwnScores v-if="tournament.stage === 'over'" />
      <p v-else-if="tournament.held" role="status">{{ t('night.held') }}</p>
      <p v-else-if="countdown" class="brass" role="timer">{{ countdown }}</p>
      <template v-if="!called">
        <ReviewButton v-if="holder.game" />
        <PracticeButton v-else-if="tournament.stage !== 'over'" />
      </template>
      <ShakeButton v-if="tournament.stage !== 'over'" quiet />
    </div>
  </div>
</template>

<style scoped>
.screen > .backdrop {
  top: 22%;
  bottom: 30%;
}

.middle > .portrait {
  width: 70%;
  min-height: 9em;
  max-height: 22em;
}

.finish {
  margin-bottom: var(--gap);
  padding: var(--gap);
  overflow-wrap: anywhere;
}

@media (max-height: 640px) {
  .screen .title {
    font-size: var(--text-heading);
  }
}

@media (max-height: 540px) {
  .middle > .portrait {
    min-height: 3em;
  }
}
</style>
