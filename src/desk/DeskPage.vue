<script setup lang="ts">
import { useEventListener } from '@vueuse/core'
import { computed, provide, watch } from 'vue'
import { useI18n } from 'vue-i18n'
import { moveFocus } from '#ui/arrow-keys'
import { HUB } from '#ui/connection/hub'
import HostFrame from '#ui/host/HostFrame.vue'
import { preferredLanguage } from '#ui/i18n/languages'
import { useTranslator } from '#ui/i18n/translator'
import { useWords } from '#ui/i18n/words'
import { useStayAwake } from '#ui/stay-awake'
import Desk from './Desk.vue'
import { openSession } from './session'

const { t } = useI18n()
const words = useWords()
const { hub, secret, pin, laptop } = openSession(window)
const { room, status } = hub

provide(HUB, hub)
useStayAwake(window)

function backToTv(): void {
  if (laptop) location.assign(`/tv${location.hash}`)
}

// On the laptop this page stands in the TV's window, and takes its language and its keys.
if (laptop) {
  const translator = useTranslator()
  watch(
    () => room.value?.language ?? preferredLanguage(navigator.languages),
    translator.setLanguage,
  )
  useEventListener('keydown', (event) => {
    if (event.key === 'Escape' && !event.defaultPrevented) backToTv()
    else moveFocus(event, document.body)
  })

  // A game or a seating that is started from a phone must be seen. What a greeting brings is no news.
  const isOpening = (): boolean => {
    const game = hub.games.value.get(1)
    return !room.value?.tournament && game?.phase === 'play' && game.public.round === 1
  }
  for (const begun of [isOpening, () => Boolean(room.value?.seating)])
    watch(begun, (now) => now && status.value === 'online' && backToTv(), { flush: 'sync' })
}

const shutOut = computed(() => {
  if (status.value === 'replaced') return t('desk.console.replaced')
  const reason = hub.refusal.value
  if (reason === 'link-spent' || reason === 'needs-tls') return t('desk.console.shutOut')
  return reason && words.refusal(reason)
})
</script>

<template>
  <main class="console room">
    <div class="top">
      <h1 class="display" dir="auto">{{ room?.venueName || 'Rattlecup' }}</h1>
      <p v-if="room && !shutOut" class="display brass">{{ t('desk.title') }} · {{ room.code }}</p>
      <button v-if="laptop" class="button" @click="backToTv">{{ t('desk.backToTv') }}</button>
    </div>
    <div v-if="shutOut" class="door felt" role="alert">
      <p>{{ shutOut }}</p>
      <button v-if="status === 'replaced'" class="button primary" @click="hub.connect()">
        {{ t('desk.console.useHere') }}
      </button>
    </div>
    <template v-else-if="room">
      <p v-if="status !== 'online'" class="away" role="alert">{{ t('desk.away') }}</p>
      <HostFrame @done="backToTv"><Desk :secret :laptop /></HostFrame>
    </template>
    <div v-else class="door felt" role="status">
      <p>{{ pin ? t('desk.console.waiting') : t('desk.connecting') }}</p>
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
