<script setup lang="ts">
import { computedAsync } from '@vueuse/core'
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import { useHost } from '#ui/host/host'
import NameList, { type Line } from '../NameList.vue'
import { useExport } from './export'

const { night } = defineProps<{ night: string }>()
defineEmits<{ person: [line: Line] }>()

const { t } = useI18n()
const { request } = useHost()
const download = useExport()

const answer = computedAsync(() => request({ type: 'league-night', night }))
const lines = computed(() =>
  answer.value?.results.map(({ person, name, place, points, wins }) => ({
    id: person,
    name,
    place,
    detail: `${t('venue.league.points', points)} · ${t('venue.league.wins', wins)}`,
  })),
)
</script>

<template>
  <button class="button primary" @click="download({ sheet: 'results', night })">
    {{ t('venue.league.exportResults') }}
  </button>
  <NameList v-if="lines" :lines :empty="t('venue.find.nobody')" @pick="$emit('person', $event)" />
</template>
