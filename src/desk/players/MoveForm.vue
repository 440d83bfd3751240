<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { useI18n } from 'vue-i18n'
import type { PlayerView } from '#shared/protocol/room'
import { useHost } from '#ui/host/host'
import type { Question } from '#ui/host/sender'
import Button from '#ui/kit/Button.vue'
import Field from '#ui/kit/Field.vue'
import { costOfMoving, tablesToMoveTo } from './move-reinstate'

const { player } = defineProps<{ player: PlayerView }>()

const { t } = useI18n()
const { room, run, askThenRun } = useHost()

const wanted = ref('')

const options = computed(() =>
  tablesToMoveTo(room.value.tournament, player.id).map(({ table, players }) => ({
    value: String(table),
    label: `${t('play.table', table)} · ${t('venue.players', players.length)}`,
  })),
)
const cost = computed(() => costOfMoving(room.value.tournament, player))

watch(options, () => {
  if (!options.value.some(({ value }) => value === wanted.value)) wanted.value = ''
})

function question(): Question | null {
  if (!wanted.value || !cost.value) return null
  return {
    title: t('desk.move.ask', { name: player.name, table: wanted.value }),
    consequence: t(`desk.move.cost.${cost.value}`),
    verb: t('desk.move.name'),
  }
}

function move(): void {
  const command = { type: 'move', player: player.id, table: Number(wanted.value) } as const
  void (cost.value ? askThenRun(question, command) : run(command))
}
</script>

<template>
  <form v-if="options.length > 0" class="field-row" @submit.prevent="wanted && move()">
    <Field
      v-model="wanted"
      :label="t('desk.move.to')"
      :options="[{ value: '', label: '…' }, ...options]"
    />
    <Button kind="primary" :disabled="!wanted">{{ t('desk.move.name') }}</Button>
  </form>
  <p v-else-if="player.entry !== 'through'" class="quiet">{{ t('desk.move.none') }}</p>
</template>
