<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import type { GameMessage } from '#shared/protocol/game'
import Icon from '#ui/Icon.vue'
import { useHost } from '#ui/host/host'
import ShortName from '#ui/ShortName.vue'
import { useWords } from '#ui/i18n/words'
import { tvGame } from '../games/index'
import Announcement from '../notices/Announcement.vue'
import { textWidth } from '../notices/text-width'
import MenuButton from '../parts/MenuButton.vue'
import SheetButton from '../parts/SheetButton.vue'
import { vFirstFocus } from '../stage/focus'
import { useNight } from '../stores/night'

/** A broader announcement needs the title's place as well as the address's. */
const BESIDE_TITLE = 60

const { game, label } = defineProps<{ game: GameMessage; label?: string }>()

const { t } = useI18n()
const words = useWords()
const night = useNight()
const { run } = useHost()

const notes = computed(() => {
  const [left, ...rules] = tvGame(game.game).notes(game.public, t)
  if (game.public.rules.direction !== 'clockwise') rules.push(t('rule.direction.anticlockwise.tag'))
  const progress = [label, t('play.round', game.public.round), left].filter(Boolean)
  return { progress: progress.join(' · '), rules: rules.join(' · ') }
})

const announcement = computed(() => night.room?.announcement ?? '')

/** The latest first, so that each is named as they come. */
const latecomers = computed(() => {
  const seated = new Set(game.public.seats.map((seat) => seat.player))
  const waiting = night.room?.players.filter(
    ({ id, table }) => table === game.table && !seated.has(id),
  )
  return (waiting ?? []).reverse()
})
/** A computer player does not vote. */
const lateMessage = computed(() =>
  latecomers.value.some(({ bot }) => bot) ? 'table.nextGame' : 'table.latecomers',
)
</script>

<template>
  <div class="header top-bar">
    <div class="about" :class="{ 'visually-hidden': textWidth(announcement) > BESIDE_TITLE }">
      <div class="title baseline-row">
        <h1 class="display">{{ words.game(game.game) }}</h1>
        <p>{{ notes.progress }}</p>
      </div>
      <p class="quiet">{{ notes.rules }}</p>
    </div>
    <div v-if="announcement" class="news"><Announcement :text="announcement" slim /></div>
    <div v-else class="door">
      <p v-if="night.room?.join" class="baseline-row">
        <span class="quiet">{{ night.room.join.typed }}</span>
        <span class="code display brass">{{ night.room.code }}</span>
      </p>
      <p v-if="latecomers[0]" class="late baseline-row">
        <ShortName :name="latecomers[0].name" />
        <span class="quiet">{{ t(lateMessage, latecomers.length - 1) }}</span>
      </p>
    </div>
    <button
      v-if="night.hosting && game.phase === 'reveal' && !game.paused"
      v-first-focus
      class="button"
      @click="run({ type: 'skip', table: game.table })"
    >
      <Icon name="skip" />{{ t('host.skip.short') }}
    </button>
    <SheetButton v-else :sheet="{ name: 'rules', table: game.table }" />
    <MenuButton />
  </div>
</template>

<style scoped>
.header {
  position: relative;
  display: flex;
  gap: 16px;
  align-items: start;
  line-height: 34px;
  white-space: nowrap;
}

.about {
  flex: none;
}

.title {
  gap: 20px;
}

h1,
.code {
  font-size: 36px;
  line-height: 36px;
}

/* A third line grows upwards, away from the seats. */
.news {
  display: grid;
  flex: 1;
  grid-auto-rows: max-content;
  align-content: end;
  height: 68px;
  white-space: normal;
}

.door {
  flex: 1;
  min-width: 0;
  margin: 0 10px;
}

.door p {
  gap: 12px;
  justify-content: flex-end;
}

.code {
  letter-spacing: 0.08em;
}

.late bdi {
  font-size: 32px;
}

.button {
  flex: none;
}
</style>
