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
import MoveForm from './MoveForm.vue'

/** What staff can do for one guest while Rounds is on: move them, correct their score, set their team. */
const { player, event, rounds } = defineProps<{
  player: PlayerView
  present: boolean
  event: TimedEvent
  rounds: RoundsView
}>()

const { t } = useI18n()
const { room, run } = useHost()

const points = ref('')
const reason = ref('')
const team = ref(player.team ?? '')

const midRound = computed(() => event.stage === 'play' && !event.rung)
const tooLate = computed(() => midRound.value && rounds.closed)
const otherTables = computed(() => {
  const drawn = new Map<number, string[]>()
  for (const { id, table, entry } of room.value.players)
    if (table && table !== player.table && isDrawn(entry))
      drawn.set(table, [...(drawn.get(table) ?? []), id])
  return [...drawn].sort(([a], [b]) => a - b).map(([table, players]) => ({ table, players }))
})
const amounts = Array.from(
  { length: 2 * LIMITS.correction + 1 },
  (_, nth) => LIMITS.correction - nth,
).map((amount) =>
  amount === 0 ? { value: '', label: '…' } : { value: String(amount), label: signed(amount) },
)

async function correct(): Promise<void> {
  const fields = { player: player.id, points: Number(points.value), reason: reason.value }
  if (await run({ type: 'correct', ...fields })) points.value = reason.value = ''
}
</script>

<template>
  <MoveForm
    v-if="present && !event.final"
    :player
    :tables="tooLate ? [] : otherTables"
    :cost="midRound && player.entry === 'seated' ? t('night.moveCost') : null"
  >
    <p v-if="tooLate" class="quiet">{{ t('pub.refusal.move-late') }}</p>
  </MoveForm>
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
