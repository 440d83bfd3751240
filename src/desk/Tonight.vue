<script setup lang="ts">
import { computed, watch } from 'vue'
import { useHost } from '#ui/host/host'
import ChoiceGroup from '#ui/kit/ChoiceGroup.vue'
import NightOver from './rounds/NightOver.vue'
import NightRunning from './rounds/NightRunning.vue'
import Planner from './rounds/Planner.vue'
import Finished from './tournament/Finished.vue'
import Running from './tournament/Running.vue'
import SetUp from './tournament/SetUp.vue'

/** Tonight's event, before, during and after. The slot stands beside one that is running. */
defineEmits<{ player: [id: string]; list: [table: number | null] }>()

const { room, run } = useHost()
const knockout = computed(() => room.value.desk.preferences.knockout)

// The plan is a long page, and the night begins at its top.
watch(
  () => room.value.event?.id,
  () => scrollTo(0, 0),
)
</script>

<template>
  <template v-if="room.event && room.rounds">
    <NightOver v-if="room.event.stage === 'over'" :event="room.event" :rounds="room.rounds" />
    <NightRunning v-else :event="room.event" :rounds="room.rounds" @list="$emit('list', $event)"
      ><slot
    /></NightRunning>
  </template>
  <Finished v-else-if="room.tournament?.stage === 'over'" :tournament="room.tournament" />
  <Running
    v-else-if="room.tournament"
    :tournament="room.tournament"
    @player="$emit('player', $event)"
    @list="$emit('list', $event)"
    ><slot
  /></Running>
  <template v-else>
    <ChoiceGroup
      class="format"
      :name="$t('desk.format.name')"
      :line="knockout ? $t('desk.format.knockoutLine') : $t('pub.everyone')"
      :choices="[false, true]"
      :chosen="knockout"
      :label="(each) => (each ? $t('desk.format.knockout') : $t('pub.name'))"
      @choose="run({ type: 'configure', knockout: $event })"
    />
    <SetUp v-if="knockout" />
    <Planner v-else />
  </template>
</template>
