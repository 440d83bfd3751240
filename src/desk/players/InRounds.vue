<script setup lang="ts">
import { computed, ref } from 'vue'
import { useI18n } from 'vue-i18n'
import { isDrawn } from '#shared/heats'
import { LIMITS } from '#shared/limits'
import type { TimedEvent } from '#shared/protocol/event'
import type { PlayerView } from '#shared/protocol/room'
import type { RoundsView } from '#shared/protocol/rounds'
import { useHost } from '#ui/host/host'
import TextField from '#ui/host/TextField.vue'
import Button from '#ui/kit/Button.vue'
import Field from '#ui/kit/Field.vue'
import { signed } from '#ui/rounds/words'

/** What staff can do for one guest while Rounds is on: move them, correct their score, set their team. */
const { player, event, rounds } = defineProps<{
  player: PlayerView
  present: boolean
  event: TimedEvent
  rounds: RoundsView
}>()

const { t } = useI18n()
const { room, run, askThenRun } = useHost()

const table = ref('')
const points = ref('')
const reason = ref('')
const team = ref(player.team ?? '')

const midRound = computed(() => event.stage === 'play' && !event.rung)
const tables = computed(() => {
  const heads = new Map<number, number>()
  for (const { table: at, entry } of room.value.players)
    if (at && at !== player.table && isDrawn(entry)) heads.set(at, (heads.get(at) ?? 0) + 1)
  return [...heads]
    .sort(([a], [b]) => a - b)
    .map(([at, count]) => ({
      value: String(at),
      label: `${t('play.table', at)} · ${t('venue.players', count)}`,
    }))
})
const amounts = Array.from(
  { length: 2 * LIMITS.correction + 1 },
  (_, nth) => LIMITS.correction - nth,
).map((amount) =>
  amount === 0 ? { value: '', label: '…' } : { value: String(amount), label: signed(amount) },
)

async function move(): Promise<void> {
  const command = { type: 'move', player: player.id, table: Number(table.value) } as const
  const question = {
    title: t('desk.move.ask', { name: player.name, table: table.value }),
    consequence: t('night.moveCost'),
    verb: t('desk.move.name'),
  }
  const playing = midRound.value && player.entry === 'seated'
  if (await (playing ? askThenRun(question, command) : run(command))) table.value = ''
}

async function correct(): Promise<void> {
  const fields = { player: player.id, points: Number(points.value), reason: reason.value }
  if (await run({ type: 'correct', ...fields })) points.value = reason.value = ''
}
</script>

<template>
  <template v-if="present && !event.final">
    <p v-if="midRound && rounds.closed" class="quiet">{{ t('pub.refusal.move-late') }}</p>
    <form v-else-if="tables.length > 0" class="field-row" @submit.prevent="table && move()">
      <Field
        v-model="table"
        :label="t('desk.move.to')"
        :options="[{ value: '', label: '…' }, ...tables]"
      />
      <Button kind="primary" :disabled="!table">{{ t('desk.move.name') }}</Button>
    </form>
  </template>
  <form class="field-row" @submit.prevent="correct">
    <Field v-model="points" :label="t('night.correct.points')" :options="amounts" />
    <TextField v-model="reason" :label="t('night.correct.reason')" :longest="LIMITS.reasonLength" />
    <Button kind="primary" :disabled="!points || !reason.trim()">{{
      t('night.correct.name')
    }}</Button>
  </form>
  <p
    v-for="(each, nth) in rounds.corrections.filter((it) => it.player === player.id)"
    :key="nth"
    class="caption"
  >
    {{ t('pub.correction', { ...each, points: signed(each.points) }) }}
  </p>
  <form
    v-if="present && rounds.terms.teams && !rounds.teamsFixed"
    class="field-row"
    @submit.prevent="run({ type: 'team', player: player.id, name: team.trim() || null })"
  >
    <TextField
      v-model="team"
      :label="t('night.team')"
      :saved="player.team ?? ''"
      :longest="4 * LIMITS.teamLength"
    />
    <Button :disabled="team.trim() === (player.team ?? '')">{{ t('save') }}</Button>
  </form>
</template>
