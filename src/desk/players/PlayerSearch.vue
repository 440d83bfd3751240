<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import type { PlayerView } from '#shared/protocol/room'
import { useHost } from '#ui/host/host'
import TextField from '#ui/host/TextField.vue'
import { byName } from '#ui/i18n/languages'
import NameList, { type Row } from '../NameList.vue'
import { usePlayerStatus } from './status'

/** Tonight's players, by name or by table. It lists `most` of them. */
defineProps<{ most: number }>()
defineEmits<{ pick: [player: string] }>()
const query = defineModel<string>({ required: true })

const { t, locale } = useI18n()
const { room } = useHost()
const statusOf = usePlayerStatus()

/** Staff type what they heard, so case and accents do not matter. */
const plain = (text: string): string =>
  text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase().trim()

const toRow = (player: PlayerView): Row => ({ ...player, player, detail: statusOf(player) })

const found = computed(() => {
  const everyone = [...room.value.players, ...room.value.desk.removed]
  const atTable = everyone.filter(({ table }) => String(table) === query.value.trim())
  const named = everyone.filter(({ name }) => plain(name).includes(plain(query.value)))
  return (atTable.length > 0 ? atTable : named).sort(byName(locale.value))
})
</script>

<template>
  <TextField v-model="query" :label="t('desk.find.label')" />
  <NameList
    :items="found.slice(0, most)"
    :to-row
    :page-size="most"
    :empty="t('desk.find.nobody')"
    @pick="$emit('pick', $event.id)"
  />
  <p v-if="found.length > most" class="quiet">{{ t('desk.find.more', found.length - most) }}</p>
</template>
