<script setup lang="ts">
import { useHub } from '#ui/connection/hub'
import { useLocaleFolder } from '#ui/i18n/translator'
import RehearsalTag from '#ui/rounds/RehearsalTag.vue'
import { ROUNDS_WORDS } from '#ui/rounds/words'
import { VENUE_WORDS } from '../lazy-parts'
import Between from './Between.vue'
import Circles from './Circles.vue'
import CirclesButton from './CirclesButton.vue'
import NightOver from './NightOver.vue'
import Strip from './Strip.vue'
import { OWN_WORDS } from './words'

/** All that a phone shows of Rounds comes in this one download. By default it is the whole screen. */
defineProps<{ part?: 'strip' | 'mark' | 'circles' | 'circles-button' }>()

const { room } = useHub()
const ready = [ROUNDS_WORDS, VENUE_WORDS, OWN_WORDS].map(useLocaleFolder)
</script>

<template>
  <template v-if="room && ready.every(({ value }) => value)">
    <Circles v-if="part === 'circles'" />
    <CirclesButton v-else-if="part === 'circles-button'" />
    <template v-else-if="room.event && room.rounds">
      <aside v-if="part" class="status" :aria-label="$t('pub.name')">
        <RehearsalTag v-if="room.rounds.rehearsal" />
        <Strip v-if="part === 'strip'" :event="room.event" :rounds="room.rounds" />
      </aside>
      <NightOver
        v-else-if="room.event.stage === 'over'"
        :event="room.event"
        :rounds="room.rounds"
      />
      <Between v-else :event="room.event" :rounds="room.rounds" />
    </template>
  </template>
</template>

<style scoped>
.status {
  flex: none;
  font-size: var(--text-small);
}

.rehearsal {
  margin-bottom: var(--gap);
}
</style>
