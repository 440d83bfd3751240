<script setup lang="ts">
import { computed, ref, watch, watchEffect } from 'vue'
import { useI18n } from 'vue-i18n'
import { LIMITS } from '#shared/limits'
import { createHub } from '#ui/connection/hub'
import { preferredLanguage } from '#ui/i18n/languages'
import { useTranslator } from '#ui/i18n/translator'
import { useWords } from '#ui/i18n/words'
import Poster from './Poster.vue'

const CARDS_A_PAGE = 4
const MOST_TABLES = LIMITS.night / 2

const { t } = useI18n()
const words = useWords()
const translator = useTranslator()

let code = new URLSearchParams(location.search).get('room') ?? ''
const hub = createHub(window, {
  hello: () => ({ type: 'hello', version: 1, role: 'screen', room: code }),
})
const { room, refusal } = hub
hub.connect()

watch(room, (now) => (code = now?.code ?? code))
watchEffect(() => {
  void translator.setLanguage(room.value?.language ?? preferredLanguage(navigator.languages))
})

const poster = ref(true)
const tables = ref<number | ''>(8)

const pages = computed(() => {
  const count = Math.min(MOST_TABLES, Math.max(0, Math.floor(Number(tables.value))))
  const numbers = Array.from({ length: count }, (_, index) => index + 1)
  return numbers
    .filter((table) => table % CARDS_A_PAGE === 1)
    .map((first) => numbers.slice(first - 1, first - 1 + CARDS_A_PAGE))
})

/** The page that led here holds the host key, which this one is never given. */
function back(): void {
  if (history.length > 1) history.back()
  else location.assign(`/tv?room=${encodeURIComponent(code)}`)
}

const print = (): void => window.print()
</script>

<template>
  <main class="print">
    <div class="bar">
      <button class="button" @click="back">{{ t('desk.print.back') }}</button>
      <h1 class="display">{{ t('desk.print.title') }}</h1>
      <p v-if="refusal" class="note" role="alert">
        {{ refusal === 'wrong-room' ? t('desk.print.noRoom') : words.refusal(refusal) }}
      </p>
      <template v-else-if="room">
        <button class="button" :aria-pressed="poster" @click="poster = !poster">
          {{ t('desk.print.poster') }}
        </button>
        <label>
          {{ t('desk.print.cards') }}
          <input v-model="tables" class="field" type="number" min="0" :max="MOST_TABLES" />
        </label>
        <button class="button primary" @click="print">{{ t('desk.print.print') }}</button>
        <p v-if="!room.join?.wifi" class="note brass">{{ t('desk.print.noWifi') }}</p>
        <p class="note quiet">{{ t('desk.print.lasts', { address: room.join?.typed }) }}</p>
      </template>
    </div>
    <template v-if="room?.join && !refusal">
      <div v-if="poster" class="paper"><Poster :room :join="room.join" /></div>
      <div v-for="page in pages" :key="page[0]" class="paper quarters">
        <Poster v-for="table in page" :key="table" :room :join="room.join" :table />
      </div>
    </template>
  </main>
</template>

<style scoped>
.print {
  display: flex;
  flex-wrap: wrap;
  gap: 24px;
  justify-content: center;
  padding: 16px;
  font-size: clamp(16px, 1.3vw, 40px);
}

.bar {
  display: flex;
  flex-wrap: wrap;
  gap: 0.6em 1em;
  align-items: center;
  width: 100%;
}

h1 {
  flex: 1 1 auto;
  font-size: 1.5em;
}

.note {
  width: 100%;
}

.field {
  width: 4.6em;
}

/* 186 by 250 mm on paper: what A4 and Letter have in common inside their margins. */
.paper {
  display: grid;
  grid-template: 100% / 100%;
  width: 31em;
  height: 41.67em;
  background: #fff;
  font-size: min(6mm, 2.8vw);
}

.quarters {
  grid-template: 50% 50% / 50% 50%;
}

.quarters > * {
  outline: 1px dashed #999;
  outline-offset: -1px;
  font-size: 0.5em;
}

@media print {
  .print {
    display: block;
    padding: 0;
  }

  .bar {
    display: none;
  }

  .paper {
    margin: auto;
    font-size: 6mm;
    break-inside: avoid;
  }

  .paper + .paper {
    break-before: page;
  }
}
</style>

<style>
@page {
  margin: 11mm;
}

@media print {
  :root:root {
    background: none;
    color-scheme: light;
  }
}
</style>
