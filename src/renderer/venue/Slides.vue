<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import type { RoomMessage } from '#shared/protocol/room'
import type { Match, TournamentView } from '#shared/protocol/tournament'
import { currentHeat } from '#shared/schedule/plan'
import { useStandings } from '#ui/host/tonight/standings'
import Icon from '#ui/Icon.vue'
import { useNight } from '../stores/night'
import WithAnnouncement from './WithAnnouncement.vue'
import Bracket from './Bracket.vue'
import { bracketOf } from './bracket'
import ChampionScreen from './ChampionScreen.vue'
import { paginate, type Programme } from './cycle'
import SeatingList from './SeatingList.vue'
import SlideFrame from './SlideFrame.vue'
import Rosters from './Rosters.vue'
import { useSlideshow } from './slideshow'
import Standings from './Standings.vue'
import TableGrid from './TableGrid.vue'

const PAGE = { names: 40, tables: 25, standings: 16 }

/** The cycle of pages. It keeps its place while `hidden` behind a table. */
const { room, tournament, hidden } = defineProps<{
  room: RoomMessage
  tournament: TournamentView
  hidden: boolean
}>()

const { t, locale } = useI18n()
const night = useNight()
const { rows, measure } = useStandings(() => room.summary)

const areFew = (matches: readonly Match[]): boolean =>
  matches.length <= 4 && matches.every((match) => match.players.length <= 10)

const heat = computed(() => currentHeat(tournament))
const waiting = computed(() => heat.value.filter((match) => match.stage === 'seating'))
const names = computed(() => {
  const players = waiting.value.flatMap((match) => match.players.map(night.player))
  const { compare } = new Intl.Collator(locale.value, { numeric: true })
  return paginate(
    players.sort((a, b) => compare(a.name, b.name)),
    PAGE.names,
  )
})
const tables = computed(() => paginate(heat.value, PAGE.tables))
const bracket = computed(() => bracketOf(tournament))
const standings = computed(() => paginate(rows.value, PAGE.standings))

const programme = computed((): Programme => {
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
      ['seating', areFew(waiting.value) ? 1 : names.value.length],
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
  () => programme.value,
  () => `${tournament.heat} ${tournament.stage} ${waiting.value.length > 0}`,
  () => !hidden,
)

const title = computed(() => {
  const topic = slide.value?.topic
  if (tournament.held) return t('venue.held.title')
  return t(`venue.slide.${topic === 'tables' && tournament.stage === 'break' ? 'break' : topic}`)
})
const pages = computed(() => programme.value.find(([topic]) => topic === slide.value?.topic)?.[1])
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
          <Rosters v-if="areFew(waiting)" :matches="waiting" />
          <SeatingList v-else :players="names[slide.page] ?? []" />
        </template>
        <template v-else-if="slide.topic === 'tables'"
          ><Rosters v-if="areFew(heat)" :matches="heat" /><TableGrid
            v-else
            :matches="tables[slide.page] ?? []"
        /></template>
        <Bracket v-else-if="slide.topic === 'bracket'" :bracket :tournament :page="slide.page" />
        <Standings
          v-else
          :rows="standings[slide.page] ?? []"
          :measure
          :over="tournament.stage === 'over'"
        />
      </div>
      <template #tools>
        <button v-if="turns" class="button" @click="next">
          <span class="visually-hidden">{{ t('venue.slide.next') }}</span>
          <template v-if="pages && pages > 1">{{ slide.page + 1 }}/{{ pages }}</template>
          <Icon name="skip" />
        </button>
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
