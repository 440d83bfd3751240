<script setup lang="ts">
import { computed } from 'vue'
import { useHost } from '#ui/host/host'
import Button from '#ui/kit/Button.vue'
import { vFirstFocus } from '../stage/focus'
import { useNight } from '../stores/night'

const night = useNight()
const { run } = useHost()

/** A party has paused itself, so there is nothing for the host to resume. */
const held = computed(() => night.room?.event?.held && !night.room.paused)
</script>

<template>
  <div class="pause chalkboard pop">
    <h2 class="display" :class="{ held }">{{ held ? $t('play.held') : $t('play.paused') }}</h2>
    <Button
      v-if="night.hosting && !held"
      v-first-focus.insist
      kind="primary"
      icon="play"
      @click="run({ type: 'pause', on: false })"
    >
      {{ $t('host.resume.name') }}
    </Button>
  </div>
</template>

<style scoped>
.pause {
  display: grid;
  gap: var(--gap);
  place-content: center;
  justify-items: center;
  width: 100%;
  height: 100%;
}

h2 {
  font-size: var(--tv-5);
}

.held {
  padding: 0 var(--gap);
  font-size: var(--tv-3);
}
</style>
