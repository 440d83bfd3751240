<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import type { BackupCheck, VenueSummary } from '#shared/protocol/backup'
import { useTimeWords } from '#ui/venue/words'

const NOTHING = '–'

/** What is here now, beside what a restore would put in its place. */
const { check } = defineProps<{ check: BackupCheck }>()

const { t } = useI18n()
const time = useTimeWords()

const FACTS: Record<string, (venue: VenueSummary) => string | number> = {
  name: ({ name }) => name || NOTHING,
  code: ({ code }) => code,
  nights: ({ nights }) => nights,
  lastNight: ({ lastNight }) => (lastNight ? time.date(lastNight) : NOTHING),
  people: ({ people }) => people,
  pictures: ({ logo, slides }) => slides + Number(logo),
}

const rows = computed(() =>
  Object.entries(FACTS).map(([id, of]) => ({ id, now: of(check.now), then: of(check.backup) })),
)
</script>

<template>
  <table>
    <thead>
      <tr>
        <td />
        <th scope="col">{{ t('desk.backup.now') }}</th>
        <th scope="col">{{ t('desk.backup.then') }}</th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="{ id, now, then } in rows" :key="id">
        <th scope="row" class="quiet">{{ t(`desk.backup.fact.${id}`) }}</th>
        <td dir="auto">{{ now }}</td>
        <td dir="auto" :class="{ accent: now !== then }">{{ then }}</td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
table {
  width: min(100%, 36em);
  margin-inline: auto;
  table-layout: fixed;
  overflow-wrap: anywhere;
}

th,
td {
  padding: var(--space-1);
}

tbody th {
  text-align: start;
}

@media (max-width: 420px) {
  table {
    font-size: var(--text-small);
  }

  th,
  td {
    padding-inline: var(--space-1) 0;
  }
}
</style>
