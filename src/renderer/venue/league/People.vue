<script setup lang="ts">
import { computed, ref } from 'vue'
import { useI18n } from 'vue-i18n'
import type { LeagueStanding } from '#shared/protocol/league'
import TextField from '#ui/host/controls/TextField.vue'
import NameList, { type Line } from '../NameList.vue'
import { nameMatches } from '../search'

/** A list this short is read faster than it is searched. */
const SHORT = 12

const { standings } = defineProps<{ standings: readonly LeagueStanding[]; label: string }>()
defineEmits<{ pick: [line: Line] }>()

const { t } = useI18n()
const query = ref('')

const lines = computed(() =>
  standings
    .filter(({ name }) => standings.length <= SHORT || nameMatches(name, query.value))
    .map(({ person, name, place, points, nights }) => ({
      id: person,
      name,
      place,
      detail: `${t('venue.league.points', points)} · ${t('venue.league.nights', nights)}`,
    })),
)
</script>

<template>
  <TextField v-if="standings.length > SHORT" v-model="query" :label />
  <NameList :lines :empty="t('venue.find.nobody')" @pick="$emit('pick', $event)" />
</template>
