<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import type { RoomMessage } from '#shared/protocol/room'
import { useSeasonBoard } from '#ui/rounds/season-board'
import { useTimeWords } from '#ui/venue/words'
import Notice from './Notice.vue'

const { room } = defineProps<{ room: RoomMessage }>()

const { t } = useI18n()
const time = useTimeWords()
const board = useSeasonBoard(() => room.summary.events.map(({ state }) => state).join())

const tables = computed(() => [
  { title: t('venue.slide.standings'), rows: board.value?.standings ?? [] },
  ...(board.value?.teams.length ? [{ title: t('pub.teams'), rows: board.value.teams }] : []),
])
</script>

<template>
  <Notice v-if="board" :room :title="board.season.name || t('pub.season')">
    <div v-for="{ title, rows } in tables" :key="title" :class="{ alone: tables.length === 1 }">
      <h3 class="display">{{ title }}</h3>
      <ol>
        <li v-for="({ place, name, points }, nth) in rows" :key="nth">
          <span class="place display">{{ place }}</span>
          <bdi class="one-line">{{ name }}</bdi>
          <span>{{ points }}</span>
        </li>
      </ol>
    </div>
    <p class="small">
      {{ time.date(Date.now())
      }}<template v-if="board.season.best"> · {{ t('pub.best', board.season.best) }}</template>
    </p>
  </Notice>
</template>

<style scoped>
ol {
  line-height: 1.2;
}

.alone {
  font-size: 1.6em;
}

.place {
  width: 1.4em;
}

bdi {
  flex: 1;
}

.small {
  font-size: 0.85em;
}
</style>
