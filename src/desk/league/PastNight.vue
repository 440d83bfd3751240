<script setup lang="ts">
import { computedAsync } from '@vueuse/core'
import { useI18n } from 'vue-i18n'
import type { NightResult } from '#shared/protocol/league'
import { useHost } from '#ui/host/host'
import Button from '#ui/kit/Button.vue'
import NameList, { type Row } from '../NameList.vue'
import { useExport } from './export'

const { night } = defineProps<{ night: Row }>()
const emit = defineEmits<{ person: [row: Row]; deleted: [] }>()

const { t } = useI18n()
const { request, askThenRun } = useHost()
const download = useExport()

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
  <div class="row">
    <Button kind="primary" @click="download({ sheet: 'results', night: night.id })">
      {{ t('desk.league.exportResults') }}
    </Button>
    <Button @click="erase">{{ t('desk.eraseNight.name') }}</Button>
  </div>
  <NameList
    v-if="answer"
    :items="answer.results"
    :to-row
    :empty="t('desk.find.nobody')"
    @pick="$emit('person', $event)"
  />
</template>
