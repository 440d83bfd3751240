<script setup lang="ts">
import { useEventListener } from '@vueuse/core'
import { computed, watch } from 'vue'
import { hasVenueEvent, runningEvent } from '#shared/formats'
import type { RoomMessage } from '#shared/protocol/room'
import { lazyComponent } from '#ui/lazy-loading'
import { useHost } from '#ui/host/host'
import HostControls from '#ui/host/HostControls.vue'
import PendingQuestion from '#ui/host/PendingQuestion.vue'
import SeatRequests from '#ui/host/players/SeatRequests.vue'
import RulesCard from '#ui/RulesCard.vue'
import Card from '#ui/kit/Card.vue'
import Sheet from '#ui/kit/Sheet.vue'
import Scorecard from '../finale/Scorecard.vue'
import HowTo from '../howto/HowTo.vue'
import AnotherTv from '../lobby/AnotherTv.vue'
import { useNight } from '../stores/night'
import { useSheets } from '../stores/sheets'
import Summary from '../summary/Summary.vue'
import Modal from './Modal.vue'
import SoundSettings from '../sound/SoundSettings.vue'

const VenueModePage = lazyComponent(() => import('../venue/VenueModePage.vue'))

const { room } = defineProps<{ room: RoomMessage }>()

const night = useNight()
const sheets = useSheets()
const { question, answer } = useHost()

const sheet = computed(() => sheets.current)
const name = computed(() => (question.value ? 'question' : sheet.value?.name))
const played = computed(() =>
  sheet.value && 'table' in sheet.value ? night.games.get(sheet.value.table) : undefined,
)

const close = (): void => (question.value ? answer('cancel') : sheets.close())

useEventListener('keydown', (event) => {
  if (event.key !== 'Escape' || event.defaultPrevented) return
  sheets.open({ name: night.hosting ? 'menu' : 'sound' })
})

const asked = computed(() => night.hosting && room.requests.length > 0)

function inFirstCasualRound(): boolean {
  const game = night.games.get(1)
  const casual = !hasVenueEvent(night.room) && !night.room?.event
  return casual && game?.phase === 'play' && game.public.round === 1
}

// A game, a party or a seating that is started from a phone must not be left hidden behind a sheet.
for (const hasBegun of [
  inFirstCasualRound,
  () => Boolean(runningEvent(night.room)),
  () => Boolean(night.room?.seating),
])
  watch(hasBegun, (begun) => begun && sheets.close(), { flush: 'sync' })

watch(
  () => sheet.value?.name === 'scorecard' && played.value?.phase !== 'over',
  (cleared) => cleared && sheets.close(),
)
</script>

<template>
  <Modal v-if="name" :key="name" @close="close">
    <Sheet
      class="rise"
      modal
      :title="$t(`sheet.${name}`)"
      :close-label="name === 'how-to' ? $t('howTo.skip') : undefined"
      @close="close"
    >
      <template v-if="asked" #urgent><SeatRequests /></template>
      <div v-if="name === 'question'" class="kit"><PendingQuestion /></div>
      <Card v-else-if="name === 'sound'" class="kit" light><SoundSettings /></Card>
      <Card v-else-if="name === 'how-to'"><HowTo :game="room.lineup.game" @done="close" /></Card>
      <AnotherTv v-else-if="name === 'another-tv'" :room />
      <Summary v-else-if="name === 'summary'" :summary="room.summary" />
      <template v-else-if="name === 'scorecard'"
        ><Scorecard v-if="played" :summary="room.summary" :game="played"
      /></template>
      <Card v-else-if="name === 'rules'" light>
        <RulesCard
          :lineup="played ? { game: played.game, rules: played.public.rules } : room.lineup"
          :scored="Boolean(played?.public.chips)"
          wide
        />
      </Card>
      <HostControls
        v-else
        :part="name"
        :player="sheet?.name === 'player' ? sheet.player : undefined"
        wide
        @done="sheets.close"
      >
        <template #venue><VenueModePage /></template>
        <template #sound><SoundSettings /></template>
      </HostControls>
    </Sheet>
  </Modal>
</template>
