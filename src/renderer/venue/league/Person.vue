<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import type { LeagueStanding } from '#shared/protocol/league'
import Tile from '#ui/host/controls/Tile.vue'
import { useHost } from '#ui/host/host'
import type { Line } from '../NameList.vue'
import People from './People.vue'

const { person, standings } = defineProps<{ person: Line; standings: readonly LeagueStanding[] }>()
const emit = defineEmits<{ changed: [] }>()

const { t } = useI18n()
const { askThenRun } = useHost()

const others = computed(() => standings.filter((line) => line.person !== person.id))

async function merge(other: Line): Promise<void> {
  const names = { name: person.name, other: other.name }
  const question = {
    title: t('venue.merge.ask', names),
    consequence: t('venue.merge.consequence', names),
    verb: t('venue.merge.name'),
  }
  if (await askThenRun(question, { type: 'merge-people', keep: person.id, merge: other.id }))
    emit('changed')
}

async function erase(): Promise<void> {
  const question = {
    title: t('venue.erase.ask', { name: person.name }),
    consequence: t('venue.erase.consequence'),
    verb: t('venue.erase.name'),
  }
  if (await askThenRun(question, { type: 'delete-person', person: person.id })) emit('changed')
}
</script>

<template>
  <p class="brass">{{ person.detail }}</p>
  <Tile
    icon="cross"
    danger
    :label="t('venue.erase.name')"
    :line="t('venue.erase.line')"
    @press="erase"
  />
  <template v-if="others.length > 0">
    <h3 class="display heading">{{ t('venue.merge.title') }}</h3>
    <People :standings="others" :label="t('venue.league.find')" @pick="merge" />
  </template>
</template>
