<script setup lang="ts">
import { useI18n } from 'vue-i18n'

/** At most one em high and two wide. */
defineProps<{ path: string }>()

const { t } = useI18n()
</script>

<template>
  <img class="logo" :src="path" :alt="t('venue.brand.logo')" />
</template>

<style scoped>
/* The thin halo keeps dark lettering readable on the dark room. */
.logo {
  flex: none;
  max-width: 2em;
  height: 1em;
  object-fit: contain;
  filter: drop-shadow(0 0 1px var(--ivory));
}
</style>
