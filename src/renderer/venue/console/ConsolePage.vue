<script setup lang="ts">
import { computed, provide } from 'vue'
import { useI18n } from 'vue-i18n'
import { HUB } from '#ui/connection/hub'
import HostFrame from '#ui/host/HostFrame.vue'
import { useWords } from '#ui/i18n/words'
import { useStayAwake } from '#ui/stay-awake'
import Desk from '../desk/Desk.vue'
import { useVenueWords } from '../words'
import { openConsole } from './session'

/** The staff's phone or tablet. It keeps its own language, whatever the TV is in. */
const { t } = useI18n()
const words = useWords()
const ready = useVenueWords()
const { hub, token, pin } = openConsole(window)
const { room, status } = hub

provide(HUB, hub)
useStayAwake(window)

const shutOut = computed(() => {
  if (status.value === 'replaced') return t('venue.console.replaced')
  const reason = hub.refusal.value
  if (reason === 'link-spent' || reason === 'needs-tls') return t('venue.console.shutOut')
  return reason && words.refusal(reason)
})
</script>

<template>
  <main v-if="ready" class="console room">
    <div class="top">
      <h1 class="display" dir="auto">{{ room?.venueName || 'Rattlecup' }}</h1>
      <p v-if="room && !shutOut" class="display brass">{{ room.code }}</p>
    </div>
    <div v-if="shutOut" class="door felt" role="alert">
      <p>{{ shutOut }}</p>
      <button v-if="status === 'replaced'" class="button primary" @click="hub.connect()">
        {{ t('venue.console.useHere') }}
      </button>
    </div>
    <template v-else-if="room">
      <p v-if="status !== 'online'" class="away" role="alert">{{ t('banner.away') }}</p>
      <HostFrame><Desk :secret="token" /></HostFrame>
    </template>
    <div v-else class="door felt" role="status">
      <p>{{ pin ? t('venue.console.waiting') : t('door.connecting') }}</p>
      <p v-if="pin" class="pin display">{{ pin }}</p>
    </div>
  </main>
</template>

<style scoped>
.console {
  display: flex;
  flex-direction: column;
  gap: 0.8em;
  min-height: 100vh;
  padding: 0.8em max(0.7em, 50vw - 36em) 2em;
  font-size: clamp(16px, 2.2vw, 18px);
}

.top {
  display: flex;
  gap: 1em;
  justify-content: space-between;
  font-size: 1.25em;
}

h1 {
  overflow: hidden;
  line-height: 1.25;
  text-overflow: ellipsis;
  white-space: nowrap;
}

.door {
  display: grid;
  gap: 0.8em;
  max-width: 24em;
  margin: auto;
  padding: 1.5em 1em;
  font-size: 1.25em;
  text-align: center;
}

.pin {
  font-size: 3.4em;
  letter-spacing: 0.1em;
}

.away {
  position: sticky;
  top: 0.5em;
  z-index: 1;
  padding: 0.6em 0.8em;
  border-radius: 0.7em;
  background: var(--red);
  color: #fff;
}
</style>
