<script setup lang="ts">
import { ref, watch } from 'vue'
import { clockAt, closingTime } from '#shared/schedule/closing'
import { useHub } from '#ui/connection/hub'
import { useHost } from '#ui/host/host'
import ClosingTime from './ClosingTime.vue'

/** Moves the closing time of a tournament under way. */
const { finishBy } = defineProps<{ finishBy: number | null }>()

const hub = useHub()
const { run } = useHost()

const clock = ref('')
const typing = ref(false)

// The hub's echo of a half-typed time must not overwrite the digits that follow it.
watch(
  [() => finishBy, typing],
  () => {
    if (!typing.value) clock.value = finishBy === null ? '' : clockAt(finishBy)
  },
  { immediate: true },
)

function move(to: string): void {
  clock.value = to
  void run({ type: 'finish-by', finishBy: closingTime(to, hub.now()) })
}
</script>

<template>
  <ClosingTime
    :model-value="clock"
    :finish-by
    @update:model-value="move"
    @focusin="typing = true"
    @focusout="typing = false"
  />
</template>
