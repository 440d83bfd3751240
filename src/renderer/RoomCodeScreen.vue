<script setup lang="ts">
import { computed, ref } from 'vue'
import { useI18n } from 'vue-i18n'
import type { Refused } from '#ui/connection/replies'
import { useWords } from '#ui/i18n/words'
import { watchingPath, type Route } from './route'
import { useNight } from './stores/night'

/** What a screen shows until the hub lets it in. */
const { route } = defineProps<{ route: Route }>()

const { t } = useI18n()
const words = useWords()
const night = useNight()

const code = ref('')
const refusal = computed(() => night.hub.refusal.value)

function explain(reason: Refused['reason']): string {
  if (reason !== 'wrong-room') return words.refusal(reason)
  return night.screen === undefined ? t('door.wrongRoom') : t('play.codeChanged')
}

function watchRoom(): void {
  location.assign(watchingPath(location, code.value.trim()))
}
</script>

<template>
  <section class="screen door centre-grid">
    <h1 class="display">Rattlecup</h1>
    <p v-if="!refusal && route.page !== 'ask'" class="quiet" role="status">
      {{ t('host.connecting') }}
    </p>
    <template v-else>
      <div v-if="refusal" class="alert" role="alert">
        <p>{{ explain(refusal) }}</p>
        <p v-if="route.page === 'host'">{{ t('door.hostAgain') }}</p>
      </div>
      <form class="centre-grid" @submit.prevent="watchRoom">
        <label for="code">{{ t('door.ask') }}</label>
        <input
          id="code"
          v-model="code"
          class="field display"
          required
          maxlength="12"
          autocomplete="off"
          autocapitalize="characters"
          spellcheck="false"
          autofocus
        />
        <button class="button primary">{{ t('door.watch') }}</button>
      </form>
    </template>
  </section>
</template>

<style scoped>
.door,
form {
  gap: 40px;
  place-content: center;
  font-size: 44px;
  text-align: center;
}

h1 {
  font-size: 160px;
}

input {
  width: 520px;
  font-size: 80px;
  letter-spacing: 0.15em;
  text-align: center;
  text-transform: uppercase;
}
</style>
