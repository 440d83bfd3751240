<script setup lang="ts">
import Announcement from '../notices/Announcement.vue'
import { useNight } from '../stores/night'

/** For a screen that fills the stage: it steps back to make room, so that nothing is covered. */
defineProps<{ text: string | null }>()

const night = useNight()
</script>

<template>
  <div class="screen">
    <div class="screen picture" :class="{ back: text }"><slot /></div>
    <Announcement v-if="text" :key="night.room?.announcementId" class="below" :text />
  </div>
</template>

<style scoped>
.picture {
  transform-origin: 50% 54px;
  transition: transform 0.4s;
}

.back {
  transform: scale(0.88);
  mask: linear-gradient(
    90deg,
    transparent,
    var(--ink) 60px,
    var(--ink) calc(100% - 60px),
    transparent
  );
}

.below {
  position: absolute;
  inset: auto 96px 54px;
}
</style>
