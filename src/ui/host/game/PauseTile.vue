<script setup lang="ts">
import Tile from '../../kit/Tile.vue'
import { useHost } from '../host'

const { room, run, done } = useHost()

async function pauseOrResume(): Promise<void> {
  const on = !room.value.paused
  if ((await run({ type: 'pause', on })) && !on) done()
}
</script>

<template>
  <Tile
    :icon="room.paused ? 'play' : 'pause'"
    :label="room.paused ? $t('host.resume.name') : $t('host.pause.name')"
    :line="room.paused ? $t('host.resume.line') : $t('host.pause.line')"
    @press="pauseOrResume"
  />
</template>
