<script setup lang="ts">
import { useEventListener } from '@vueuse/core'
import { computed, watch } from 'vue'
import { useI18n } from 'vue-i18n'
import type { RoomMessage } from '#shared/protocol/room'
import AddBot from '#ui/host/AddBot.vue'
import ConfirmCard from '#ui/host/controls/ConfirmCard.vue'
import { useHost } from '#ui/host/host'
import HostMenu from '#ui/host/HostMenu.vue'
import HouseRules from '#ui/host/HouseRules.vue'
import JoinHelper from '#ui/host/JoinHelper.vue'
import PlayerControls from '#ui/host/PlayerControls.vue'
import SeatRequests from '#ui/host/players/SeatRequests.vue'
import RulesCard from '#ui/RulesCard.vue'
import HowTo from '../howto/HowTo.vue'
import { useNight } from '../stores/night'
import { useSheets } from '../stores/sheets'
import Summary from '../summary/Summary.vue'
import { VenueTab } from '../venue/lazy'
import Sheet from './Sheet.vue'
import SoundSettings from './SoundSettings.vue'

const { room } = defineProps<{ room: RoomMessage }>()

const { t } = useI18n()
const night = useNight()
const sheets = useSheets()
const { question, answer } = useHost()

const sheet = computed(() => sheets.current)
const played = computed(() =>
  sheet.value?.name === 'rules' ? night.games.get(sheet.value.table) : undefined,
)

useEventListener('keydown', (event) => {
  if (event.key !== 'Escape' || event.defaultPrevented) return
  sheets.open({ name: night.hosting ? 'menu' : 'sound' })
})

const asked = computed(() => night.hosting && room.requests.length > 0)

// A game or a seating that is started from a phone must not be left hidden behind a sheet.
watch(
  () =>
    !room.tournament &&
    night.games.get(1)?.phase === 'play' &&
    night.games.get(1)?.public.round === 1,
  (begun) => begun && sheets.close(),
)
watch(
  () => room.seating !== null,
  (begun) => begun && sheets.close(),
)
</script>

<template>
  <Sheet v-if="question" :title="t('sheet.title.question')" @close="answer('cancel')">
    <template v-if="asked" #urgent><SeatRequests /></template>
    <ConfirmCard class="question" :question @answer="answer" />
  </Sheet>
  <Sheet
    v-else-if="sheet"
    :key="sheet.name"
    :title="t(`sheet.title.${sheet.name}`)"
    :close-label="sheet.name === 'how-to' ? t('howTo.skip') : undefined"
    @close="sheets.close"
  >
    <template v-if="asked" #urgent><SeatRequests /></template>
    <HostMenu
      v-if="sheet.name === 'menu'"
      wide
      :venue-label="t('sheet.title.venue')"
      :device-label="t('sheet.title.sound')"
      @done="sheets.close"
    >
      <template #venue><VenueTab /></template>
      <template #device><SoundSettings /></template>
    </HostMenu>
    <SoundSettings v-else-if="sheet.name === 'sound'" />
    <HouseRules v-else-if="sheet.name === 'house-rules'" wide @done="sheets.close" />
    <AddBot v-else-if="sheet.name === 'add-bot'" wide @done="sheets.close" />
    <JoinHelper v-else-if="sheet.name === 'join-help'" wide @done="sheets.close" />
    <PlayerControls
      v-else-if="sheet.name === 'player'"
      :player="sheet.player"
      wide
      @done="sheets.close"
    />
    <HowTo v-else-if="sheet.name === 'how-to'" :game="room.lineup.game" @done="sheets.close" />
    <Summary v-else-if="sheet.name === 'summary'" :summary="room.summary" />
    <RulesCard
      v-else
      :lineup="played ? { game: played.game, rules: played.public.rules } : room.lineup"
      wide
    />
  </Sheet>
</template>

<style scoped>
.question {
  width: 1100px;
  font-size: 35px;
}
</style>
