<script setup lang="ts">
import { computed, watch } from 'vue'
import { useI18n } from 'vue-i18n'
import type { RoomMessage } from '#shared/protocol/room'
import type { TournamentView } from '#shared/protocol/tournament'
import { currentHeat } from '#shared/schedule/plan'
import { useSound } from '#ui/sound/sound'
import Logo from '#ui/venue/Logo.vue'
import WinnersMoment from '../finale/WinnersMoment.vue'
import { useSpoken } from '../stores/announcer'
import { useNight } from '../stores/night'
import TableScreen from '../table/TableScreen.vue'
import { useCutaway } from './cutaway'
import Slides from './Slides.vue'
import WithAnnouncement from './WithAnnouncement.vue'

/** One table in full if there is one to show: the final, or a big moment's. */
const { tournament } = defineProps<{
  room: RoomMessage
  tournament: TournamentView
}>()

const { t } = useI18n()
const night = useNight()
const sound = useSound()
const cutaway = useCutaway(() => tournament)

const game = computed(() => {
  const final = currentHeat(tournament).find(({ stage }) => stage !== 'seating')
  const shown = night.games.get((tournament.final ? final : cutaway.value)?.table ?? 0)
  const ended = shown?.phase === 'over' && (tournament.final || !shown.winner)
  return ended ? undefined : shown
})

const label = computed(() => {
  if (tournament.final) return t('play.final')
  const name = t('play.table', game.value?.table ?? 0)
  return cutaway.value ? `${name} · ${t(`venue.occasion.${cutaway.value.occasion}`)}` : name
})

const headline = computed(() => {
  const { champion } = tournament
  if (champion) return t('play.champion', { name: night.player(champion).name })
  const { winner, table } = game.value ?? {}
  return winner ? t('venue.winsTable', { name: night.player(winner).name, table }) : undefined
})

watch(headline, (now) => now && sound.play('win'))
watch(
  () => tournament.heat,
  () => sound.play('turn'),
)
useSpoken(() => headline.value ?? null)
</script>

<template>
  <WithAnnouncement
    v-if="game"
    :key="game.table"
    class="cutaway"
    :text="game.winner && room.announcement"
  >
    <WinnersMoment v-if="game.winner" :winner="game.winner" :headline>
      <span />
    </WinnersMoment>
    <TableScreen v-else :game :label>
      <template #mark>
        <span v-if="!tournament.final" class="table-number display cutout" aria-hidden="true">
          {{ game.table }}
        </span>
        <Logo v-else-if="room.logo" class="mark" :path="room.logo" />
      </template>
    </TableScreen>
  </WithAnnouncement>
  <Slides :room :tournament :hidden="game !== undefined" />
</template>

<style scoped>
.cutaway {
  animation: rise 0.25s ease-out;
}

.table-number {
  min-width: 84px;
  padding: var(--space-1) var(--space-2);
  background: var(--brass);
  font-size: var(--tv-4);
  text-align: center;
}

.mark {
  max-width: 120px;
  font-size: var(--tv-5);
}
</style>
