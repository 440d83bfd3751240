<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import { isDrawn } from '#shared/heats'
import type { TimedEvent } from '#shared/protocol/event'
import type { RoomMessage } from '#shared/protocol/room'
import type { RoundsView } from '#shared/protocol/rounds'
import { gamesInPlay } from '#ui/connection/views'
import { byName } from '#ui/i18n/languages'
import Icon from '#ui/Icon.vue'
import Button from '#ui/kit/Button.vue'
import { useSeasonBoard } from '#ui/rounds/season-board'
import { signed, useRoundsWords } from '#ui/rounds/words'
import Ranking from '../parts/Ranking.vue'
import { useNight } from '../stores/night'
import BarFrame from '../venue/BarFrame.vue'
import SeatingList from '../venue/SeatingList.vue'
import { paginate, useSlideshow, type Playlist } from '../venue/slideshow'
import WithAnnouncement from '../venue/WithAnnouncement.vue'
import Board from './Board.vue'
import Finalists from './Finalists.vue'
import Prizegiving from './Prizegiving.vue'
import RoundsHeader from './RoundsHeader.vue'
import RoundsNews from './RoundsNews.vue'
import VenueSlide from './VenueSlide.vue'

const PAGE = { names: 32, standings: 16, teams: 8, corrections: 4 }
/** While more than this share have yet to check in, the draw comes round between the other pages. */
const STILL_LOOKING = 0.2

/** The slideshow between rounds, and after the last. */
const { room, event, rounds } = defineProps<{
  room: RoomMessage
  event: TimedEvent
  rounds: RoundsView
}>()

const { t, locale } = useI18n()
const night = useNight()
const roundsWords = useRoundsWords()
const board = useSeasonBoard(() => event.stage)

const drawn = computed(() => {
  const stillPlaying = gamesInPlay(night.games).flatMap(({ public: view }) =>
    view.seats.map(({ player }) => player),
  )
  return room.players
    .filter(({ id, entry }) => isDrawn(entry) && !stillPlaying.includes(id))
    .sort(byName(locale.value))
})
const names = computed(() => paginate(drawn.value, PAGE.names))
const standings = computed(() =>
  paginate(
    event.standings.map((line) => ({ ...line, score: String(line.points) })),
    PAGE.standings,
  ),
)
const teams = computed(() =>
  paginate(
    rounds.teams.map(({ place, name, score }) => ({ place, name, score })),
    PAGE.teams,
  ),
)
const corrections = computed(() =>
  paginate(
    rounds.corrections.map(({ name, points, reason }) => ({
      name,
      note: reason,
      score: signed(points),
    })),
    PAGE.corrections,
  ),
)

const playlist = computed((): Playlist => {
  const over = event.stage === 'over'
  const first = over ? (['champion', 1] as const) : (['seating', names.value.length] as const)
  const rest: Playlist = [
    ['standings', standings.value.length],
    ['teams', teams.value.length],
    ['corrections', corrections.value.length],
    ['slides', room.slides.length],
    ['season', Number((over || event.stage === 'break') && Boolean(board.value?.standings.length))],
  ]
  const called = drawn.value.filter(({ entry }) => entry === 'called').length
  const looking = event.stage !== 'break' && called > STILL_LOOKING * drawn.value.length
  const shown = rest.filter(([, pages]) => pages > 0)
  if (called === 0 && !over && !event.final && shown.length > 0) return shown
  return looking && shown.length > 0 ? shown.flatMap((topic) => [first, topic]) : [first, ...shown]
})

const { slide, turns, next } = useSlideshow(
  () => playlist.value,
  () => `${event.game} ${event.stage} ${event.final}`,
  () => true,
)

const line = computed(() => {
  const chapter =
    event.stage === 'play' && event.rung
      ? t('play.round', event.game + 1)
      : roundsWords.chapter(event)
  return slide.value?.topic === 'seating' && !event.final
    ? `${t('venue.slide.seating')} · ${chapter}`
    : chapter
})
const advert = computed(() => room.slides[slide.value?.page ?? 0])
</script>

<template>
  <WithAnnouncement v-if="slide?.topic === 'champion'" :text="room.announcement">
    <Prizegiving :room :event :rounds @next="next" />
  </WithAnnouncement>
  <BarFrame v-else :room>
    <RoundsHeader :room :event :rounds :line />
    <div :key="`${slide?.topic} ${slide?.page}`" class="slide rise" :data-topic="slide?.topic">
      <template v-if="slide?.topic === 'seating'">
        <Finalists v-if="event.final" :players="drawn" :standings="event.standings" />
        <SeatingList v-else :pages="names" :page="slide.page" />
      </template>
      <Ranking
        v-else-if="slide?.topic === 'standings'"
        :rows="standings[slide.page] ?? []"
        :title="
          event.stage === 'over' ? t('venue.standings.places') : t('show.top', rounds.finalSeats)
        "
        :measure="
          event.stage === 'over' ? t('host.tonight.rounds.measure') : t('show.after', rounds.scored)
        "
      />
      <Board
        v-else-if="slide?.topic === 'teams'"
        :title="t('pub.teams')"
        :measure="t('show.teamScore')"
        :rows="teams[slide.page] ?? []"
      />
      <Board
        v-else-if="slide?.topic === 'corrections'"
        :title="t('pub.corrections')"
        :rows="corrections[slide.page] ?? []"
      />
      <VenueSlide
        v-else-if="slide?.topic === 'slides' && advert"
        :slide="advert"
        :logo="room.logo"
      />
      <div v-else-if="slide?.topic === 'season' && board" class="season">
        <Board
          :title="board.season.name || t('pub.season')"
          :measure="board.season.best ? t('pub.best', board.season.best) : undefined"
          :rows="board.standings.map(({ place, name, points }) => ({ place, name, score: points }))"
        />
        <Board
          v-if="board.teams.length > 0"
          :title="t('pub.teams')"
          :rows="board.teams.map(({ place, name, points }) => ({ place, name, score: points }))"
        />
      </div>
    </div>
    <template #news>
      <p v-if="slide?.topic === 'seating' && !event.final">{{ t('venue.slide.checkIn') }}</p>
      <RoundsNews v-else :event :rounds />
    </template>
    <template #tools>
      <Button v-if="turns" @click="next">
        <span class="visually-hidden">{{ t('kit.next') }}</span>
        <Icon name="skip" />
      </Button>
    </template>
  </BarFrame>
</template>

<style scoped>
.slide {
  display: grid;
  grid-template: 100% / 100%;
}

.season {
  display: grid;
  grid-auto-columns: minmax(0, 1fr);
  grid-auto-flow: column;
  grid-template-rows: 100%;
  gap: var(--space-6);
}
</style>
