<script setup lang="ts">
import { useLocaleFolder } from '#ui/i18n/translator'
import { VENUE_WORDS, VenueScreen } from '../lazy-parts'

/** Waits for a venue's screens and their words, which a living room never downloads. */
const ready = useLocaleFolder(VENUE_WORDS)
</script>

<template>
  <VenueScreen v-if="ready" />
</template>
