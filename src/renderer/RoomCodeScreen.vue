<script setup lang="ts">
import { computed, ref } from 'vue'
import { useI18n } from 'vue-i18n'
import Cup from '#ui/cast/Cup.vue'
import type { Refused } from '#ui/connection/replies'
import { useWords } from '#ui/i18n/words'
import Button from '#ui/kit/Button.vue'
import FeltTable from '#ui/props/FeltTable.vue'
import Speech from '#ui/props/Speech.vue'
import { BARKEEPER } from './parts/barkeeper'
import Wordmark from './parts/Wordmark.vue'
import { watchingPath, type Route } from './route'
import Shelf from './scenery/Shelf.vue'
import Wall from './scenery/Wall.vue'
import { useNight } from './stores/night'

/** What a screen shows until the hub lets it in. */
const { route } = defineProps<{ route: Route }>()

const { t } = useI18n()
const words = useWords()
const night = useNight()

const code = ref('')
const refusal = computed(() => night.hub.refusal.value)
const connecting = computed(() => !refusal.value && route.page !== 'ask')

function explain(reason: Refused['reason']): string {
  if (reason !== 'wrong-room') return words.refusal(reason)
  return night.screen === undefined ? t('door.wrongRoom') : t('play.codeChanged')
}

function watchRoom(): void {
  location.assign(watchingPath(location, code.value.trim()))
}
</script>

<template>
  <section class="screen door">
    <Wall class="back-wall">
      <Shelf :x="-10" :y="480" :width="1940" />
      <FeltTable :top="640" :rx="1500" />
    </Wall>
    <Wordmark class="sign" />
    <Cup
      class="barkeeper"
      :player="BARKEEPER"
      :mood="connecting ? 'shake' : refusal ? 'gasp' : 'idle'"
      :gaze="[1, 0]"
    />
    <Speech class="says pop" tail="left">
      <p v-if="connecting" class="display" role="status">{{ t('host.connecting') }}</p>
      <template v-else>
        <div v-if="refusal" class="alert" role="alert">
          <p>{{ explain(refusal) }}</p>
          <p v-if="route.page === 'host'">{{ t('door.hostAgain') }}</p>
        </div>
        <form @submit.prevent="watchRoom">
          <label for="code" class="display">{{ t('door.ask') }}</label>
          <input
            id="code"
            v-model="code"
            class="display"
            required
            maxlength="12"
            autocomplete="off"
            autocapitalize="characters"
            spellcheck="false"
            autofocus
          />
          <Button class="watch" kind="primary">{{ t('door.watch') }}</Button>
        </form>
      </template>
    </Speech>
  </section>
</template>

<style scoped>
.door {
  display: grid;
  grid-template: 220px minmax(0, 1fr) / 440px 1040px;
  column-gap: var(--space-8);
  place-items: center;
  justify-content: center;
  isolation: isolate;
}

.back-wall {
  z-index: -1;
}

.sign {
  grid-column: 1 / 3;
  width: 900px;
}

.barkeeper {
  --size: 360px;
  font-size: var(--size);
}

.says {
  display: grid;
  gap: var(--space-6);
  justify-self: start;
  padding: var(--space-7);
  font-size: var(--tv-3);
}

.alert {
  font-size: var(--tv-2);
}

form {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  gap: var(--space-6);
}

label {
  grid-column: 1 / 3;
}

input {
  width: 100%;
  border: var(--stroke) solid var(--ink);
  border-radius: var(--radius-card);
  outline-offset: 0;
  background: var(--white);
  font-size: var(--tv-5);
  letter-spacing: 0.15em;
  text-align: center;
  text-transform: uppercase;
}

.watch {
  min-width: 280px;
  font-size: var(--tv-3);
}
</style>
