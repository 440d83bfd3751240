<script setup lang="ts">
import { useTimeout } from '@vueuse/core'
import { computed, watch } from 'vue'
import { LIMITS } from '#shared/limits'
import { useHub } from '#ui/connection/hub'
import { useWords } from '#ui/i18n/words'
import { HostControls } from '../lazy-parts'
import { useEntrance } from '../stores/entrance'
import { usePhoneHolder } from '../stores/phone-holder'
import { usePhoneSender } from '../stores/sender'
import { useScreenReader } from '../stores/screen-reader'
import GuestNotes from './GuestNotes.vue'

const { status, room, player } = useHub()
const words = useWords()
const entrance = useEntrance()
const holder = usePhoneHolder()
const sender = usePhoneSender()
const screenReader = useScreenReader()

const away = computed(() => status.value === 'away')
const long = useTimeout(6000, { controls: true, immediate: false })
watch(away, () => long.start())

/** The host's parts are downloaded only once there is something to decide. */
const hostNeeded = computed(() => {
  if (!room.value?.desk || room.value.seating) return false
  const { players, requests, desk } = room.value
  const heldUp = player(holder.game?.active)?.online === false
  return heldUp || players.length >= LIMITS.table || requests.length > 0 || desk.notices.length > 0
})
</script>

<template>
  <Teleport :to="entrance.shown?.notices" :disabled="!entrance.shown"
    ><aside :aria-label="$t('notices')">
      <p class="visually-hidden" aria-live="polite" data-voice>
        <span :key="screenReader.line.serial">{{ screenReader.line.text }}</span>
      </p>
      <div class="notes" aria-live="assertive">
        <p v-if="away" class="trouble">
          {{ $t('link.away') }} {{ long.ready.value ? $t('link.check-wifi') : '' }}
        </p>
        <p v-else-if="sender.refusal" class="trouble pop">
          {{ words.refusal(sender.refusal.reason) }}
        </p>
        <GuestNotes v-else-if="status !== 'refused'" />
      </div>
      <HostControls v-if="hostNeeded" part="prompts" class="alerts" /></aside
  ></Teleport>
</template>

<style scoped>
aside {
  flex: none;
  max-height: 50vh;
  overflow: hidden auto;
  font-size: var(--text-small);
  text-align: left;
}

.alerts,
.trouble,
.notes > .prompt {
  margin-bottom: var(--gap);
}

.trouble {
  padding: var(--gap-small) var(--gap);
  border: var(--stroke) solid var(--ink);
  border-radius: var(--radius);
  background: var(--red);
  box-shadow: var(--drop);
  color: var(--white);
  font-size: var(--text-body);
  text-align: center;
  overflow-wrap: anywhere;
}
</style>
