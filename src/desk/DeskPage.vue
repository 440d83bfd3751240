<script setup lang="ts">
import { useEventListener, useWindowSize } from '@vueuse/core'
import { computed, provide } from 'vue'
import { useI18n } from 'vue-i18n'
import { HUB } from '#ui/connection/hub'
import HostFrame from '#ui/host/HostFrame.vue'
import { useRoomLanguage } from '#ui/i18n/translator'
import { useWords } from '#ui/i18n/words'
import { moveFocus } from '#ui/input/arrow-keys'
import Button from '#ui/kit/Button.vue'
import Card from '#ui/kit/Card.vue'
import Toast from '#ui/kit/Toast.vue'
import { useStayAwake } from '#ui/stay-awake'
import Desk from './Desk.vue'
import { openSession } from './session'

/** A larger display shows the same page in larger type. */
const LAPTOP = { width: 1366, height: 768 }

const { t } = useI18n()
const words = useWords()
const { width, height } = useWindowSize()
const { hub, secret, pin, laptop } = openSession(window)
const { room, status } = hub

provide(HUB, hub)
useStayAwake(window)
// On the laptop it has the TV's language and keys.
if (laptop) {
  useRoomLanguage(room)
  useEventListener('keydown', (event) => moveFocus(event, document.body))
}

const zoom = computed(() =>
  Math.max(1, Math.min(width.value / LAPTOP.width, height.value / LAPTOP.height)),
)
const shutOut = computed(() => {
  if (status.value === 'replaced') return t('desk.console.replaced')
  const reason = hub.refusal.value
  if (!laptop && (reason === 'link-spent' || reason === 'needs-tls'))
    return t('desk.console.shutOut')
  return reason && words.refusal(reason)
})
</script>

<template>
  <main class="kit scale-desk on-light" :style="{ '--text-zoom': zoom }">
    <h1 class="visually-hidden">{{ t('venue.desk') }}</h1>
    <template v-if="room && !shutOut">
      <HostFrame><Desk :secret :laptop /></HostFrame>
      <Toast v-if="status !== 'online'" class="away">{{ t('host.reconnecting') }}</Toast>
    </template>
    <Card v-else class="door stack">
      <p v-if="shutOut" role="alert">{{ shutOut }}</p>
      <div v-else class="stack" role="status">
        <p>{{ pin ? t('desk.console.waiting') : t('host.connecting') }}</p>
        <p v-if="pin" class="pin display">{{ pin }}</p>
      </div>
      <Button v-if="status === 'replaced'" kind="primary" @click="hub.connect()">
        {{ t('desk.console.useHere') }}
      </Button>
    </Card>
  </main>
</template>

<style scoped>
.door,
main :deep(.question) {
  width: min(36em, 94vw);
  margin: var(--space-7) auto;
  text-align: center;
}

.pin {
  font-size: var(--text-huge);
  letter-spacing: 0.1em;
}

.away,
main :deep(.refusal) {
  position: fixed;
  inset: auto var(--gap-large) var(--gap-large);
}
</style>
