<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { useI18n } from 'vue-i18n'
import type { TimedEvent } from '#shared/protocol/event'
import type { RoundsView } from '#shared/protocol/rounds'
import { ROUND_COUNT } from '#shared/rounds/timetable'
import { clockAt, closingTime } from '#shared/schedule/closing'
import { useEndCommands } from '#ui/host/end-commands'
import { useHost } from '#ui/host/host'
import Button from '#ui/kit/Button.vue'
import Card from '#ui/kit/Card.vue'
import Field from '#ui/kit/Field.vue'
import { GAP_STEP } from './attention'

/** The night runs itself. This is for a change of plan. */
const { event, rounds } = defineProps<{ event: TimedEvent; rounds: RoundsView }>()

const { t } = useI18n()
const { hub, run } = useHost()
const { goToFinal, finishEvent } = useEndCommands()

const planned = computed(() => event.games - 1)
const dealt = computed(() => rounds.scored + Number(event.stage === 'play'))
const clock = ref('')
const saved = computed(() => (rounds.finishBy === null ? '' : clockAt(rounds.finishBy)))
watch(saved, (time) => (clock.value = time), { immediate: true })

/** Only a whole time is sent: one on the way to it might call the final. */
function reschedule(to: string): void {
  void run({ type: 'finish-by', finishBy: closingTime(to, hub.now()) })
}

async function endRehearsal(): Promise<void> {
  if (await run({ type: 'end-event', how: 'abandon' })) await run({ type: 'lobby' })
}
</script>

<template>
  <Card class="stack">
    <h2 class="display heading">{{ t('night.changes') }}</h2>
    <template v-if="event.stage !== 'final'">
      <div class="row">
        <Button @click="run({ type: 'lengthen-gap', minutes: GAP_STEP })">{{
          t('night.lengthen', GAP_STEP)
        }}</Button>
        <Button
          icon="plus"
          :disabled="planned >= ROUND_COUNT.most"
          @click="run({ type: 'set-rounds', rounds: planned + 1 })"
          >{{ t('night.add') }}</Button
        >
        <Button
          icon="minus"
          :disabled="planned <= Math.max(1, dealt)"
          @click="run({ type: 'set-rounds', rounds: planned - 1 })"
          >{{ t('night.drop') }}</Button
        >
      </div>
      <form v-if="!rounds.rehearsal" class="field-row" @submit.prevent="reschedule(clock)">
        <Field v-model="clock" type="time" :label="t('desk.setUp.finishBy')" />
        <Button v-if="clock && clock !== saved" kind="primary">{{ t('save') }}</Button>
        <Button v-if="saved" type="button" @click="reschedule('')">{{
          t('desk.setUp.anyTime')
        }}</Button>
      </form>
    </template>
    <div class="row">
      <Button v-if="!event.final && !rounds.doors" icon="right" @click="goToFinal">{{
        t('host.party.final.name')
      }}</Button>
      <Button v-if="rounds.rehearsal" icon="flag" @click="endRehearsal">{{
        t('night.endRehearsal')
      }}</Button>
      <Button v-else icon="flag" @click="finishEvent(t('night.finishAsk'))">{{
        t('night.finish')
      }}</Button>
    </div>
  </Card>
</template>

<style scoped>
form {
  max-width: 24em;
}
</style>
