<script setup lang="ts">
import { computed, provide, ref, watch } from 'vue'
import { LIMITS } from '#shared/limits'
import { createHub, HUB } from '#ui/connection/hub'
import { useRoomLanguage } from '#ui/i18n/translator'
import { useWords } from '#ui/i18n/words'
import Button from '#ui/kit/Button.vue'
import Card from '#ui/kit/Card.vue'
import Field from '#ui/kit/Field.vue'
import Poster from './Poster.vue'
import Programme from './Programme.vue'
import SeasonSheet from './SeasonSheet.vue'

const CARDS_A_PAGE = 4
const MOST_TABLES = LIMITS.night / 2

const words = useWords()

const asked = new URLSearchParams(location.search)
const season = asked.get('sheet') === 'season'
let code = asked.get('room') ?? ''
const hub = createHub(window, {
  hello: () => ({ type: 'hello', version: 1, role: 'screen', room: code }),
})
const { room, refusal } = hub
hub.connect()
provide(HUB, hub)

watch(room, (now) => (code = now?.code ?? code))
useRoomLanguage(room)

const poster = ref(true)
const tables = ref('8')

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
  <main class="kit scale-desk on-light">
    <Card class="toolbar field-row">
      <Button icon="left" @click="back">{{ $t('kit.back') }}</Button>
      <h1 class="display heading">{{ season ? $t('pub.season') : $t('desk.print.title') }}</h1>
      <p v-if="refusal" class="note" role="alert">
        {{ refusal === 'wrong-room' ? $t('desk.print.noRoom') : words.refusal(refusal) }}
      </p>
      <Button v-else-if="season" kind="primary" @click="print">{{ $t('desk.print.print') }}</Button>
      <template v-else-if="room">
        <Button :aria-pressed="poster" @click="poster = !poster">
          {{ $t('desk.print.poster') }}
        </Button>
        <Field
          v-model="tables"
          :label="$t('desk.print.cards')"
          type="number"
          min="0"
          :max="MOST_TABLES"
        />
        <Button kind="primary" @click="print">{{ $t('desk.print.print') }}</Button>
        <p v-if="!room.join?.wifi" class="note accent">{{ $t('desk.print.noWifi') }}</p>
        <p class="note quiet">{{ $t('desk.print.lasts', { address: room.join?.typed }) }}</p>
      </template>
    </Card>
    <div v-if="room && season" class="paper"><SeasonSheet :room /></div>
    <template v-else-if="room?.join && !refusal">
      <div v-if="poster" class="paper"><Poster :room :join="room.join" /></div>
      <div v-if="poster && room.plan" class="paper"><Programme :room :plan="room.plan" /></div>
      <div v-for="page in pages" :key="page[0]" class="paper quarters">
        <Poster v-for="table in page" :key="table" :room :join="room.join" :table />
      </div>
    </template>
  </main>
</template>

<style scoped>
main {
  display: flex;
  flex-wrap: wrap;
  gap: var(--space-5);
  justify-content: center;
  padding: var(--gap-large);
}

.toolbar,
.note {
  width: 100%;
}

h1 {
  flex: 99 1 auto;
  align-self: center;
}

/* 186 by 250 mm on paper: what A4 and Letter have in common inside their margins. */
.paper {
  display: grid;
  grid-template: 100% / 100%;
  width: 31em;
  height: 41.67em;
  background: var(--white);
  font-size: min(6mm, 2.8vw);
}

.paper > * {
  --stroke: 0.14rem;
  display: flex;
  flex-direction: column;
  justify-content: space-evenly;
  color: var(--ink);
  text-align: center;
  overflow-wrap: anywhere;
  -webkit-print-color-adjust: exact;
  print-color-adjust: exact;
}

.quarters {
  grid-template: 50% 50% / 50% 50%;
}

.quarters > * {
  outline: 1px dashed var(--paper-edge);
  outline-offset: -1px;
  font-size: 0.5em;
}

@media print {
  main {
    display: block;
    padding: 0;
  }

  .toolbar {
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
