<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import { useHub } from '#ui/connection/hub'
import Cup from '#ui/Cup.vue'
import { minutesAndSeconds, useHubTime } from '#ui/hub-time'
import { useNames } from '../parts/names'
import Placings from '../parts/Placings.vue'
import OwnScores from '../parts/OwnScores.vue'
import ShakeButton from '../parts/ShakeButton.vue'
import { usePhoneHolder } from '../stores/phone-holder'
import { useOwnPlayers } from '../stores/own-players'
import TournamentStatus from './TournamentStatus.vue'

const { t } = useI18n()
const hub = useHub()
const own = useOwnPlayers()
const holder = usePhoneHolder()
const { nameOf, lookOf } = useNames()

const tournament = computed(() => hub.room.value?.tournament)
const now = useHubTime(500)

const heading = computed(() => {
  const { stage, champion, final, heat } = tournament.value ?? {}
  if (stage === 'break') return t('night.break')
  if (stage !== 'over') return final ? t('play.final') : t('play.heat', { heat })
  if (!champion) return t('play.tournamentOver')
  const name = nameOf(champion)
  return champion === holder.player?.id ? t('night.you-won') : t('play.champion', { name })
})

const finishes = computed(() =>
  (hub.room.value?.summary.standings ?? []).filter(
    ({ player, place }) => place !== null && hub.room.value?.yours.includes(player),
  ),
)

const countdown = computed(() => {
  const drawn = own.players.some(({ entry }) => entry === 'called' || entry === 'seated')
  if (!tournament.value?.until || (tournament.value.stage === 'heat' && !drawn)) return ''
  const time = minutesAndSeconds(Math.ceil((tournament.value.until - now.value) / 1000))
  return tournament.value.stage === 'break'
    ? t('night.next', { time })
    : t('night.starts', { time })
})
</script>

<template>
  <div v-if="tournament" class="screen">
    <div class="top">
      <p v-if="hub.room.value?.venueName" class="quiet one-line">{{ hub.room.value.venueName }}</p>
      <h1 class="display title" aria-live="polite">{{ heading }}</h1>
    </div>
    <div class="middle felt" tabindex="0" role="group" :aria-label="heading">
      <template v-if="tournament.stage !== 'over'">
        <TournamentStatus v-for="player in own.players" :key="player.id" :player />
      </template>
      <template v-else-if="tournament.champion">
        <Cup class="hero pop" :look="lookOf(tournament.champion)" />
        <p v-for="{ player, name, place } in finishes" :key="player" class="display brass finish">
          {{ t('night.place', { name, place }) }}
        </p>
      </template>
      <p v-if="holder.game?.story?.stopped">{{ t('play.ended') }}</p>
      <Placings v-if="holder.game" :game="holder.game" />
    </div>
    <div v-if="tournament.stage !== 'over'" class="controls">
      <p v-if="tournament.held" role="status">{{ t('night.held') }}</p>
      <p v-else-if="countdown" role="timer">{{ countdown }}</p>
      <ShakeButton quiet />
    </div>
    <div v-else class="controls"><OwnScores /></div>
  </div>
</template>

<style scoped>
.finish {
  font-size: 1.15em;
  overflow-wrap: anywhere;
}
</style>
