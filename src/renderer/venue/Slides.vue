<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import type { RoomMessage } from '#shared/protocol/room'
import type { TournamentView } from '#shared/protocol/tournament'
import { currentHeat } from '#shared/schedule/plan'
import { useStandings } from '#ui/host/tonight/standings'
import { byName } from '#ui/i18n/languages'
import Icon from '#ui/Icon.vue'
import Button from '#ui/kit/Button.vue'
import Ranking from '../parts/Ranking.vue'
import { useNight } from '../stores/night'
import { bracketOf } from './bracket'
import Bracket from './Bracket.vue'
import ChampionScreen from './ChampionScreen.vue'
import SeatingList from './SeatingList.vue'
import SlideFrame from './SlideFrame.vue'
import { paginate, useSlideshow, type Playlist } from './slideshow'
import { fitWithNames } from './table-summary'
import TableGrid from './TableGrid.vue'
import WithAnnouncement from './WithAnnouncement.vue'

const PAGE = { names: 32, tables: 16, standings: 16 }

/** The slideshow. It keeps its place while `hidden` behind a table. */
const { room, tournament, hidden } = defineProps<{
  room: RoomMessage
  tournament: TournamentView
  hidden: boolean
}>()

const { t, locale } = useI18n()
const night = useNight()
const { rows, measure } = useStandings(() => room.summary)

const heat = computed(() => currentHeat(tournament))
const waiting = computed(() => heat.value.filter((match) => match.stage === 'seating'))
const names = computed(() => {
  const players = waiting.value.flatMap((match) => match.players.map(night.player))
  return paginate(players.sort(byName(locale.value)), PAGE.names)
})
const tables = computed(() => paginate(heat.value, PAGE.tables))
const bracket = computed(() => bracketOf(tournament))
const standings = computed(() => paginate(rows.value, PAGE.standings))

const playlist = computed((): Playlist => {
  if (tournament.stage === 'over') {
    return [
      ['champion', tournament.champion ? 1 : 0],
      ['standings', standings.value.length],
      ['bracket', tournament.champion ? 0 : 1],
    ]
  }
  if (waiting.value.length > 0) {
    const begun = waiting.value.length < heat.value.length
    return [
      ['seating', fitWithNames(waiting.value) ? 1 : names.value.length],
      ['tables', begun ? tables.value.length : 0],
    ]
  }
  return [
    ['tables', tables.value.length],
    ['bracket', Math.max(...bracket.value.map((column) => column.pages.length))],
    ['standings', standings.value.length],
  ]
})

const { slide, turns, next } = useSlideshow(
  () => playlist.value,
  () => `${tournament.heat} ${tournament.stage} ${waiting.value.length > 0}`,
  () => !hidden,
)

const title = computed(() => {
  const topic = slide.value?.topic
  if (tournament.held) return t('venue.held.title')
  return t(`venue.slide.${topic === 'tables' && tournament.stage === 'break' ? 'break' : topic}`)
})
const pages = computed(() => playlist.value.find(([topic]) => topic === slide.value?.topic)?.[1])
</script>

<template>
  <template v-if="slide && !hidden">
    <WithAnnouncement
      v-if="slide.topic === 'champion' && tournament.champion"
      :text="room.announcement"
    >
      <ChampionScreen :room :champion="tournament.champion" @next="next" />
    </WithAnnouncement>
    <SlideFrame v-else :room :tournament :title>
      <div :key="`${slide.topic} ${slide.page}`" class="slide rise">
        <template v-if="slide.topic === 'seating'">
          <TableGrid v-if="fitWithNames(waiting)" :matches="waiting" />
          <SeatingList v-else :pages="names" :page="slide.page" />
        </template>
        <TableGrid v-else-if="slide.topic === 'tables'" :matches="tables[slide.page] ?? []" />
        <Bracket v-else-if="slide.topic === 'bracket'" :bracket :tournament :page="slide.page" />
        <Ranking
          v-else
          class="standings"
          :rows="standings[slide.page] ?? []"
          :measure
          :title="
            tournament.stage === 'over' ? t('venue.standings.places') : t('venue.standings.soFar')
          "
        />
      </div>
      <template #tools>
        <Button v-if="turns" @click="next">
          <span class="visually-hidden">{{ t('kit.next') }}</span>
          <template v-if="pages && pages > 1">{{ slide.page + 1 }}/{{ pages }}</template>
          <Icon name="skip" />
        </Button>
      </template>
    </SlideFrame>
  </template>
</template>

<style scoped>
.slide {
  display: grid;
  grid-template: 100% / 100%;
}
</style>
