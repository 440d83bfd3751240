<script setup lang="ts">
import type { Slide } from '#shared/protocol/rounds'
import Logo from '#ui/venue/Logo.vue'
import { fontSizeFor } from '../stage/text-size'

defineProps<{ slide: Slide; logo: string | null }>()
</script>

<template>
  <div v-if="'text' in slide" class="message chalkboard">
    <Logo v-if="logo" class="mark" :path="logo" />
    <p class="display" dir="auto" :style="{ fontSize: fontSizeFor(slide.text, 6, [36, 90]) }">
      {{ slide.text }}
    </p>
  </div>
  <img v-else :src="slide.picture" :alt="$t('show.picture')" />
</template>

<style scoped>
.message {
  display: grid;
  gap: var(--gap-large);
  place-content: center;
  justify-items: center;
  padding: var(--gap) var(--space-7);
  text-align: center;
  overflow-wrap: anywhere;
}

.mark {
  font-size: var(--tv-6);
}

img {
  width: 100%;
  height: 100%;
  object-fit: contain;
}
</style>
