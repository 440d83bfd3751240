<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import TextField from '#ui/host/TextField.vue'
import { useHost } from '#ui/host/host'
import Moderation from '#ui/host/players/Moderation.vue'
import NameList from '../NameList.vue'
import { nameMatches } from './search'
import { useWhereabouts } from './status'

const LISTED = 30

const query = defineModel<string>({ required: true })
defineEmits<{ player: [id: string] }>()

const { t, locale } = useI18n()
const { room } = useHost()
const whereabouts = useWhereabouts()

const found = computed(() => {
  const everyone = [...room.value.players, ...room.value.desk.removed]
  const atTable = everyone.filter(({ table }) => String(table) === query.value.trim())
  const named = everyone.filter(({ name }) => nameMatches(name, query.value))
  const { compare } = new Intl.Collator(locale.value, { numeric: true })
  return (atTable.length > 0 ? atTable : named).sort((a, b) => compare(a.name, b.name))
})
const lines = computed(() =>
  found.value.slice(0, LISTED).map((player) => ({ ...player, detail: whereabouts(player) })),
)
</script>

<template>
  <Moderation
    ><template #above><TextField v-model="query" :label="t('desk.find.label')" /></template>
    <NameList :lines :empty="t('desk.find.nobody')" @pick="$emit('player', $event.id)" />
    <p v-if="found.length > LISTED" class="quiet">
      {{ t('desk.find.more', found.length - LISTED) }}
    </p>
  </Moderation>
</template>
