<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import { useSound } from '#ui/sound/sound'
import Button from '#ui/kit/Button.vue'
import { useAnnouncer } from '../stores/announcer'
import { useNight } from '../stores/night'
import { useMusicSwitch } from './music'
import { useTakeover } from './takeover'
import TakeSoundButton from './TakeSoundButton.vue'

const { t, locale } = useI18n()
const { volume, muted, play } = useSound()
const announcer = useAnnouncer()
const music = useMusicSwitch()
const night = useNight()
const takeover = useTakeover()

const inVenue = computed(() => night.room?.venue === true)
const hasVoice = computed(() => announcer.languages.includes(locale.value))

function toggleAnnouncer(): void {
  announcer.on = !announcer.on
  announcer.say(t('sound.sample'), locale.value)
}
</script>

<template>
  <div class="settings">
    <label for="volume">{{ t('volume') }}</label>
    <input
      id="volume"
      v-model.number="volume"
      type="range"
      min="0"
      max="1"
      step="0.1"
      @change="play('slam')"
    />
    <Button :aria-pressed="muted" @click="muted = !muted">
      {{ t('sound.mute') }}
    </Button>
    <p class="quiet">{{ muted ? t('sound.muted') : t('sound.ownVolume') }}</p>
    <Button :aria-pressed="music.on && !inVenue" :disabled="inVenue" @click="music.on = !music.on">
      {{ t('sound.music') }}
    </Button>
    <p class="quiet">{{ inVenue ? t('sound.musicOff') : t('sound.musicLine') }}</p>
    <Button :aria-pressed="announcer.on && hasVoice" :disabled="!hasVoice" @click="toggleAnnouncer">
      {{ t('sound.announcer') }}
    </Button>
    <p class="quiet">{{ hasVoice ? t('sound.announcerLine') : t('sound.noVoice') }}</p>
    <TakeSoundButton />
    <p class="quiet">
      {{ takeover.holder ? t('sound.onScreen', { number: takeover.holder }) : t('sound.onLaptop') }}
    </p>
  </div>
</template>

<style scoped>
.settings {
  display: grid;
  grid-template-columns: max-content minmax(0, 22em);
  gap: var(--space-6);
  align-items: center;
  margin: auto;
  padding: var(--gap);
}

input {
  accent-color: var(--wall);
  zoom: 2.5;
}
</style>
