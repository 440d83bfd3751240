<script setup lang="ts">
import { computedAsync } from '@vueuse/core'
import { useI18n } from 'vue-i18n'
import type { NightResult } from '#shared/protocol/league'
import { useHost } from '#ui/host/host'
import type { Line } from '../NameList.vue'
import { useExport } from './export'
import Pages from './Pages.vue'

const { night } = defineProps<{ night: Line }>()
const emit = defineEmits<{ person: [line: Line]; deleted: [] }>()

const { t } = useI18n()
const { request, askThenRun } = useHost()
const download = useExport()

const answer = computedAsync(() => request({ type: 'league-night', night: night.id }))

function line({ person, name, place, points, wins }: NightResult): Line {
  const detail = `${t('desk.league.points', points)} · ${t('desk.league.wins', wins)}`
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
  <p class="brass">{{ night.detail }}</p>
  <div class="row">
    <button class="button primary" @click="download({ sheet: 'results', night: night.id })">
      {{ t('desk.league.exportResults') }}
    </button>
    <button class="button" @click="erase">{{ t('desk.eraseNight.name') }}</button>
  </div>
  <Pages
    v-if="answer"
    :items="answer.results"
    :line
    :empty="t('desk.find.nobody')"
    @pick="$emit('person', $event)"
  />
</template>

<style scoped>
p {
  overflow-wrap: anywhere;
}
</style>
