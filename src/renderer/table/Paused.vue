<script setup lang="ts">
import { useHost } from '#ui/host/host'
import { vFirstFocus } from '../stage/focus'
import { useNight } from '../stores/night'

const night = useNight()
const { run } = useHost()
</script>

<template>
  <h2 class="display pop">{{ $t('play.paused') }}</h2>
  <button
    v-if="night.hosting"
    v-first-focus.insist
    class="button primary"
    @click="run({ type: 'pause', on: false })"
  >
    {{ $t('host.resume.name') }}
  </button>
</template>

<style scoped>
h2 {
  margin-bottom: 24px;
  font-size: 150px;
}

.button {
  font-size: 40px;
}
</style>
