<script setup lang="ts">
import { PARTY_LENGTHS } from '#shared/protocol/event'
import Cup from '#ui/cast/Cup.vue'
import Rays from '#ui/props/Rays.vue'
import { useNight } from '../stores/night'
import { useChoice } from './choice'

const REVELLERS = [
  { colour: 'sky', emblem: 'club' },
  { colour: 'lime', emblem: 'sun' },
] as const

const night = useNight()
const choice = useChoice()
</script>

<template>
  <div
    class="party-card cutout"
    :class="{ chosen: choice.party }"
    role="group"
    :aria-label="$t('play.party')"
  >
    <p class="band">
      <Rays class="light" :count="10" />
      <span class="name display cut">{{ $t('play.party') }}</span>
      <span class="revellers" data-layout="ignore">
        <Cup v-for="look in REVELLERS" :key="look.emblem" :player="{ look }" mood="laugh" still />
      </span>
    </p>
    <div class="lengths">
      <button
        v-for="minutes in PARTY_LENGTHS"
        :key="minutes"
        :aria-label="$t('play.minutes', minutes)"
        :aria-pressed="choice.party && choice.minutes === minutes"
        :disabled="!night.hosting"
        @click="choice.$patch({ party: true, minutes })"
      >
        {{ choice.minutes === minutes ? $t('play.minutes', minutes) : minutes }}
      </button>
    </div>
  </div>
</template>

<style scoped>
.band {
  justify-content: space-between;
  background: var(--indigo);
}

.revellers {
  position: relative;
  display: flex;
  margin-bottom: calc(var(--space-6) * -1);
  font-size: calc(var(--tv-4) * 1.15);
}

.lengths {
  display: flex;
  gap: var(--space-2);
  align-items: center;
  padding: 0 var(--space-3);
}

button {
  flex: auto;
  min-height: 54px;
  padding: 0 var(--space-2);
  border: 3px solid var(--ink);
  border-radius: var(--radius-speech);
  outline-color: var(--ink);
  font-weight: 900;
  white-space: nowrap;
}

[aria-pressed='true'] {
  background: var(--ink);
  color: var(--brass);
}
</style>
