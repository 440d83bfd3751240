<script setup lang="ts">
import { computedAsync } from '@vueuse/core'
import { useI18n } from 'vue-i18n'
import type { NightResult } from '#shared/protocol/league'
import { useHost } from '#ui/host/host'
import Button from '#ui/kit/Button.vue'
import NameList, { type Row } from '../NameList.vue'
import ExportButtons from './ExportButtons.vue'

const { night } = defineProps<{ night: Row; rounds: boolean }>()
const emit = defineEmits<{ person: [row: Row]; deleted: [] }>()

const { t } = useI18n()
const { request, askThenRun } = useHost()

const answer = computedAsync(() => request({ type: 'league-night', night: night.id }))

function toRow({ person, name, place, points, wins }: NightResult): Row {
  const detail = `${t('play.points', points)} · ${t('desk.league.wins', wins)}`
  return { id: person, name, place, detail }
}

async function erase(): Promise<void> {
  const question = {
    title: t('desk.eraseNight.ask', { date: night.name }),
    consequence: t('desk.eraseNight.consequence'),
    verb: t('desk.eraseNight.name'),
  }
  if (await askThenRun(question, { type: 'delete-night', night: night.id })) emit('deleted')
}
</script>

<template>
  <p class="accent">{{ night.detail }}</p>
  <ExportButtons
    :scope="{ night: night.id }"
    :sheets="rounds ? ['results', 'rounds', 'teams'] : ['results']"
  >
    <Button @click="erase">{{ t('desk.eraseNight.name') }}</Button>
  </ExportButtons>
  <NameList
    v-if="answer"
    :items="answer.results"
    :to-row
    :empty="t('desk.find.nobody')"
    @pick="$emit('person', $event)"
  />
</template>
