<script setup lang="ts">
import { computedAsync } from '@vueuse/core'
import { computed, ref } from 'vue'
import { useI18n } from 'vue-i18n'
import type { Command } from '#shared/protocol/commands'
import type { LeagueView, PersonView } from '#shared/protocol/league'
import { useHost } from '#ui/host/host'
import NameForm from '#ui/host/NameForm.vue'
import type { Question } from '#ui/host/sender'
import Drilldown from '#ui/kit/Drilldown.vue'
import Pager from '#ui/kit/Pager.vue'
import Tile from '#ui/kit/Tile.vue'
import { useTimeWords } from '#ui/venue/words'
import type { Row } from '../NameList.vue'
import People from './People.vue'
import Split from './Split.vue'

const PAGE = 12

const { person, league } = defineProps<{ person: Row; league: LeagueView }>()
const emit = defineEmits<{ changed: [] }>()

const { t } = useI18n()
const time = useTimeWords()
const { run, request, askThenRun } = useHost()

const subpage = ref<'rename' | 'merge' | 'split' | null>(null)
const answer = computedAsync(() => request({ type: 'person', person: person.id }))
const history = computed(() => answer.value?.person.nights.map(nightRow) ?? [])

function nightRow(night: PersonView['nights'][number]): Row {
  const season = league.seasons.find(({ id }) => id === night.season)
  const parts = [
    league.seasons.length > 1 && (season?.name || t('desk.league.firstSeason')),
    night.kind && t(`desk.league.kind.${night.kind}`),
    t('desk.league.place', { place: night.place }),
    t('play.points', night.points),
  ]
  return {
    id: night.id,
    name: time.date(night.startedAt),
    detail: parts.filter(Boolean).join(' · '),
  }
}

async function rename(name: string): Promise<void> {
  if (await run({ type: 'rename-person', person: person.id, name })) emit('changed')
}

async function askThenEdit(question: Question, command: Command): Promise<void> {
  if (await askThenRun(question, command)) emit('changed')
}

function merge({ id, name }: Row): void {
  const names = { name: person.name, other: name }
  const question = {
    title: t('desk.merge.ask', names),
    consequence: t('desk.merge.consequence', names),
    verb: t('desk.merge.name'),
  }
  void askThenEdit(question, { type: 'merge-people', keep: person.id, merge: id })
}

function erase(): void {
  const question = {
    title: t('desk.erase.ask', { name: person.name }),
    consequence: t('desk.erase.consequence'),
    verb: t('desk.erase.name'),
  }
  void askThenEdit(question, { type: 'delete-person', person: person.id })
}
</script>

<template>
  <Drilldown
    :open="subpage !== null"
    :title="subpage ? t(`desk.${subpage}.title`, { name: person.name }) : ''"
    @back="subpage = null"
  >
    <div class="tiles">
      <Tile
        icon="pencil"
        :label="t('host.rename.name')"
        :line="t('desk.rename.line')"
        @press="subpage = 'rename'"
      />
      <Tile
        icon="plus"
        :label="t('desk.merge.name')"
        :line="t('desk.merge.line')"
        @press="subpage = 'merge'"
      />
      <Tile
        icon="switches"
        :label="t('desk.split.name')"
        :line="history.length === 1 ? t('desk.split.single') : t('desk.split.line')"
        :unavailable="history.length < 2"
        @press="subpage = 'split'"
      />
      <Tile
        icon="cross"
        danger
        :label="t('desk.erase.name')"
        :line="t('desk.erase.line')"
        @press="erase"
      />
    </div>
    <Pager v-slot="{ page }" :items="history" :size="PAGE">
      <ul class="stack">
        <li v-for="{ id, name, detail } in page" :key="id">
          {{ name }} <span class="quiet">· {{ detail }}</span>
        </li>
      </ul>
    </Pager>
    <template #subpage>
      <NameForm
        v-if="subpage === 'rename'"
        :label="t('host.rename.label')"
        :initial="person.name"
        @named="rename"
      />
      <People
        v-else-if="subpage === 'merge'"
        :standings="league.standings"
        :except="person.id"
        @pick="merge"
      />
      <Split v-else :person :history @done="emit('changed')" />
    </template>
  </Drilldown>
</template>
