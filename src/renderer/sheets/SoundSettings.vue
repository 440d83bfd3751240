<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import { useSound } from '#ui/sound/sound'
import { useAnnouncer } from '../stores/announcer'

const { t, locale } = useI18n()
const { volume, muted, play } = useSound()
const announcer = useAnnouncer()

const hasVoice = computed(() => announcer.languages.includes(locale.value))

function toggleAnnouncer(): void {
  announcer.on = !announcer.on
  announcer.say(t('sound.sample'), locale.value)
}
</script>

<template>
  <div class="settings">
    <label for="volume">{{ t('sound.volume') }}</label>
    <input
      id="volume"
      v-model.number="volume"
      type="range"
      min="0"
      max="1"
      step="0.1"
      @change="play('slam')"
    />
    <button class="button" :aria-pressed="muted" @click="muted = !muted">
      {{ t('sound.mute') }}
    </button>
    <p class="quiet">{{ muted ? t('sound.muted') : t('sound.ownVolume') }}</p>
    <button
      class="button"
      :aria-pressed="announcer.on && hasVoice"
      :disabled="!hasVoice"
      @click="toggleAnnouncer"
    >
      {{ t('sound.announcer') }}
    </button>
    <p class="quiet">{{ hasVoice ? t('sound.announcerLine') : t('sound.noVoice') }}</p>
  </div>
</template>

<style scoped>
.settings {
  display: grid;
  grid-template-columns: max-content minmax(0, 760px);
  gap: 30px;
  align-items: center;
  font-size: 32px;
}

input {
  height: 70px;
  border-radius: 14px;
  background: linear-gradient(var(--line), var(--line)) center / 100% 12px no-repeat;
  appearance: none;
}

input::-webkit-slider-thumb {
  width: 48px;
  height: 48px;
  border-radius: 12px;
  background: var(--brass);
  appearance: none;
}

input::-moz-range-thumb {
  width: 48px;
  height: 48px;
  border: 0;
  border-radius: 12px;
  background: var(--brass);
}
</style>
