<script setup lang="ts">
import Button from '#ui/kit/Button.vue'
import { useNight } from '../stores/night'
import { useTakeover } from './takeover'

const night = useNight()
const takeover = useTakeover()
</script>

<template>
  <Button
    icon="sound"
    :aria-pressed="takeover.here"
    :aria-disabled="(night.hosting && takeover.here) || undefined"
    @click="takeover.take(night.hosting || !takeover.here)"
  >
    {{ $t('sound.here') }}
  </Button>
</template>
