<script setup lang="ts">
import Icon from '#ui/Icon.vue'
import { useSheets } from '../stores/sheets'
import { useOwnRecord } from './own-record'
import { useWordsReady } from './words'

/** A player's season rank, which leads to their record. */
const { player } = defineProps<{ player: string }>()

const sheets = useSheets()
const ready = useWordsReady()
const record = useOwnRecord(() => player)
</script>

<template>
  <button
    v-if="ready && record?.season"
    class="season-line"
    @click="sheets.open({ name: 'record', player })"
  >
    {{ $t('record.rank', { ...record.season }) }}
    <span v-if="(record.season.climbed ?? 0) > 0" class="up"
      >· {{ $t('record.up', record.season.climbed ?? 0) }}</span
    >
    <Icon name="right" />
  </button>
</template>

<style scoped>
.season-line {
  flex: none;
  min-height: var(--target);
  padding: 0 var(--gap);
  color: var(--brass);
}

.up {
  color: var(--true);
}
</style>
