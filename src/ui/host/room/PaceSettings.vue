<script setup lang="ts">
import { PACES, TURN_TIMERS } from '#shared/pace'
import ChoiceGroup from '../../kit/ChoiceGroup.vue'
import { useHost } from '../host'

const { room, run } = useHost()
</script>

<template>
  <ChoiceGroup
    :name="$t('host.pace.name')"
    :line="$t(`host.pace.${room.pace}.line`)"
    :choices="PACES"
    :chosen="room.pace"
    :label="(pace) => $t(`host.pace.${pace}.name`)"
    @choose="run({ type: 'configure', pace: $event })"
  />
  <ChoiceGroup
    :name="$t('host.timer.name')"
    :line="room.turnTimer ? $t('host.timer.on') : $t('host.timer.off')"
    :choices="TURN_TIMERS"
    :chosen="room.turnTimer"
    :label="(seconds) => (seconds ? $t('host.timer.seconds', seconds) : $t('switch.off'))"
    @choose="run({ type: 'configure', turnTimer: $event })"
  />
</template>
