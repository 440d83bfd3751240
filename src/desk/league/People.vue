<script setup lang="ts">
import { computedAsync, refDebounced } from '@vueuse/core'
import { computed, ref } from 'vue'
import { useI18n } from 'vue-i18n'
import { LIMITS } from '#shared/limits'
import type { LeagueStanding, PersonHeading } from '#shared/protocol/league'
import { useHost } from '#ui/host/host'
import TextField from '#ui/host/TextField.vue'
import { useTimeWords } from '#ui/venue/words'
import NameList, { type Row } from '../NameList.vue'

const TYPING_MS = 200

/** One season's standings, until a name is typed. That is looked for in every season. */
const { standings, except } = defineProps<{
  standings: readonly LeagueStanding[]
  except?: string
}>()
defineEmits<{ pick: [row: Row] }>()

const { t } = useI18n()
const time = useTimeWords()
const { request } = useHost()

const query = ref('')
const text = refDebounced(
  computed(() => query.value.trim()),
  TYPING_MS,
)

const ranked = computed(() => standings.filter(({ person }) => person !== except))

// Reading the standings asks again whenever the league has been edited.
const found = computedAsync(async () => {
  const season = ranked.value
  const answer = text.value ? await request({ type: 'find-people', text: text.value }) : null
  if (!answer) return null
  const placed = new Map(season.map((row) => [row.person, row]))
  const unplaced = Number.MAX_SAFE_INTEGER
  const people = answer.people
    .filter(({ person }) => person !== except)
    .map((each) => ({ ...each, now: placed.get(each.person) }))
    .sort((a, b) => (a.now?.place ?? unplaced) - (b.now?.place ?? unplaced))
  return { people, more: answer.more }
})

function rankedRow({ person, name, place, points, titles, nights }: LeagueStanding): Row {
  const counts = [
    t('play.points', points),
    t('desk.league.titles', titles),
    t('desk.league.nights', nights),
  ]
  return { id: person, name, place, detail: counts.join(' · ') }
}

function foundRow({ person, name, playedAt, now }: PersonHeading & { now?: LeagueStanding }): Row {
  const row = now && rankedRow(now)
  const last =
    playedAt === null
      ? t('desk.league.noResults')
      : t('desk.league.lastPlayed', { date: time.date(playedAt) })
  return { ...row, id: person, name, detail: row ? `${row.detail} · ${last}` : last }
}
</script>

<template>
  <TextField v-model="query" :label="t('desk.league.find')" :longest="LIMITS.titleLength" />
  <template v-if="found">
    <NameList
      :key="text"
      :items="found.people"
      :to-row="foundRow"
      :empty="t('desk.find.nobody')"
      @pick="$emit('pick', $event)"
    />
    <p v-if="found.more > 0" class="quiet">{{ t('desk.league.more', found.more) }}</p>
  </template>
  <NameList v-else :items="ranked" :to-row="rankedRow" @pick="$emit('pick', $event)" />
</template>
