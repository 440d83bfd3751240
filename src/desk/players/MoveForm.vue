<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { useI18n } from 'vue-i18n'
import type { PlayerView } from '#shared/protocol/room'
import { useHost } from '#ui/host/host'
import type { Question } from '#ui/host/sender'
import { costOfMoving, tablesToMoveTo } from './placing'

const { player } = defineProps<{ player: PlayerView }>()

const { t } = useI18n()
const { room, run, askThenRun } = useHost()

const wanted = ref<number | null>(null)

const open = computed(() => tablesToMoveTo(room.value.tournament, player.id))
const cost = computed(() => costOfMoving(room.value.tournament, player))

watch(open, () => {
  if (!open.value.some(({ table }) => table === wanted.value)) wanted.value = null
})

function question(): Question | null {
  if (!wanted.value || !cost.value) return null
  return {
    title: t('desk.move.ask', { name: player.name, table: wanted.value }),
    consequence: t(`desk.move.cost.${cost.value}`),
    verb: t('desk.move.name'),
  }
}

function move(table: number): void {
  const command = { type: 'move', player: player.id, table } as const
  void (cost.value ? askThenRun(question, command) : run(command))
}
</script>

<template>
  <form v-if="open.length > 0" class="row" @submit.prevent="wanted && move(wanted)">
    <select v-model="wanted" class="field" :aria-label="t('desk.move.to')">
      <option :value="null" disabled>{{ t('desk.move.to') }}</option>
      <option v-for="{ table, players } in open" :key="table" :value="table">
        {{ t('desk.table', table) }} · {{ t('venue.players', players.length) }}
      </option>
    </select>
    <button class="button primary" :disabled="!wanted">{{ t('desk.move.name') }}</button>
  </form>
  <p v-else-if="player.entry !== 'through'" class="quiet">{{ t('desk.move.none') }}</p>
</template>

<style scoped>
select {
  flex: 3 1 10em;
}
</style>
