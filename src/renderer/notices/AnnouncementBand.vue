<script setup lang="ts">
import MenuButton from '../parts/MenuButton.vue'
import Announcement from './Announcement.vue'

/** It takes the place of the `.top-bar` of the screen that follows it, so nothing has to shrink. */
defineProps<{ text: string }>()
</script>

<template>
  <div class="banner band top-bar">
    <Announcement class="news" :text />
    <MenuButton class="menu" />
  </div>
</template>

<style scoped>
.band {
  position: absolute;
  z-index: 1;
  inset: var(--space-7) var(--space-8) auto;
  display: flex;
  gap: var(--gap);
  align-items: center;
}

.news {
  flex: 1;
}

.menu {
  flex: none;
}
</style>
