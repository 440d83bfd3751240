<script setup lang="ts">
import { computed } from 'vue'
import { LANGUAGES } from '#shared/languages'
import { useHub } from '#ui/connection/hub'
import { LANGUAGE_NAMES } from '#ui/i18n/languages'
import { useSound } from '#ui/sound/sound'
import Switch from '#ui/kit/Switch.vue'
import { usePreferences } from '../stores/preferences'
import { useSilentSwitch } from '../stores/silent-switch'

const { room } = useHub()
const preferences = usePreferences()
const silentSwitch = useSilentSwitch()
const { volume, muted, play } = useSound()
const audible = computed({ get: () => !muted.value, set: (on) => (muted.value = !on) })
</script>

<template>
  <div class="panel settings">
    <Switch v-model="audible" :label="$t('menu.sound')" />
    <label class="flex-row">
      {{ $t('volume') }}
      <input
        v-model.number="volume"
        type="range"
        max="1"
        step="0.1"
        :disabled="muted"
        @change="play('slam')"
      />
    </label>
    <Switch
      v-if="silentSwitch.present"
      v-model="preferences.soundOnSilent"
      :label="$t('silent.switch')"
      :line="$t('silent.cost')"
    />
    <Switch v-model="preferences.peekToggle" :label="$t('menu.peek-toggle')" />
    <Switch v-if="room?.hints" v-model="preferences.hints" :label="$t('menu.hints')" />
    <Switch v-model="preferences.largeText" :label="$t('menu.large-text')" />
    <label class="flex-row">
      {{ $t('menu.language') }}
      <select v-model="preferences.language" class="field">
        <option v-for="language in LANGUAGES" :key="language" :value="language" :lang="language">
          {{ LANGUAGE_NAMES[language] }}
        </option>
      </select>
    </label>
  </div>
</template>

<style scoped>
.settings {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  padding: 0.3em 0.8em 0.6em;
}

label {
  flex-wrap: wrap;
  gap: 0 0.8em;
  justify-content: space-between;
}

input {
  width: max(55%, 5em);
  height: 44px;
  accent-color: var(--brass);
}
</style>
