<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { useI18n } from 'vue-i18n'
import type { PlayerView } from '#shared/protocol/room'
import { useHost } from '#ui/host/host'
import type { Question } from '#ui/host/sender'
import Button from '#ui/kit/Button.vue'
import Field from '#ui/kit/Field.vue'

/** Moves a player to one of the `tables`. With none to offer, it shows the slot. */
const { player, tables, cost } = defineProps<{
  player: PlayerView
  tables: readonly { table: number; players: readonly string[] }[]
  /** What the move would break up, in words. If there is anything, the host is asked first. */
  cost: string | null
}>()

const { t } = useI18n()
const { run, askThenRun } = useHost()

const wanted = ref('')

const options = computed(() =>
  tables.map(({ table, players }) => ({
    value: String(table),
    label: `${t('play.table', table)} · ${t('venue.players', players.length)}`,
  })),
)

watch(options, () => {
  if (!options.value.some(({ value }) => value === wanted.value)) wanted.value = ''
})

function question(): Question | null {
  if (!wanted.value || !cost) return null
  return {
    title: t('desk.move.ask', { name: player.name, table: wanted.value }),
    consequence: cost,
    verb: t('desk.move.name'),
  }
}

async function move(): Promise<void> {
  const command = { type: 'move', player: player.id, table: Number(wanted.value) } as const
  if (await (cost ? askThenRun(question, command) : run(command))) wanted.value = ''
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
  <slot v-else />
</template>
