<script setup lang="ts">
import { computed } from 'vue'
import { LANGUAGES } from '#shared/languages'
import { useHub } from '#ui/connection/hub'
import { LANGUAGE_NAMES } from '#ui/i18n/languages'
import Card from '#ui/kit/Card.vue'
import Switch from '#ui/kit/Switch.vue'
import { useSound } from '#ui/sound/sound'
import { usePreferences } from '../stores/preferences'
import { useSilentSwitch } from '../stores/silent-switch'

const { room } = useHub()
const preferences = usePreferences()
const silentSwitch = useSilentSwitch()
const { volume, muted, play } = useSound()
const audible = computed({ get: () => !muted.value, set: (on) => (muted.value = !on) })
</script>

<template>
  <Card class="settings">
    <label>
      {{ $t('menu.language') }}
      <select v-model="preferences.language">
        <option v-for="language in LANGUAGES" :key="language" :value="language" :lang="language">
          {{ LANGUAGE_NAMES[language] }}
        </option>
      </select>
    </label>
    <Switch v-model="preferences.largeText" :label="$t('menu.large-text')" />
    <Switch v-model="preferences.peekToggle" :label="$t('menu.peek-toggle')" />
    <Switch v-if="room?.hints" v-model="preferences.hints" :label="$t('menu.hints')" />
    <Switch v-model="audible" :label="$t('menu.sound')" />
    <label>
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
  </Card>
</template>

<style scoped>
.settings {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
}

label {
  display: flex;
  flex-wrap: wrap;
  gap: 0 var(--gap-large);
  align-items: center;
  justify-content: space-between;
}

input,
select {
  width: max(55%, 5em);
  height: var(--target);
  accent-color: var(--brass);
}

select {
  padding: 0 var(--gap);
  border: var(--stroke) solid var(--control-edge);
  border-radius: var(--radius-tag);
  background: var(--field);
}
</style>
