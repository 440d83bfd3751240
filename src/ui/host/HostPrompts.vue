<script setup lang="ts">
import HostFrame from './HostFrame.vue'
import PlayerPrompts from './players/PlayerPrompts.vue'
import StorageNotices from './room/StorageNotices.vue'

/** What needs the host now. It takes no room when nothing does. */
defineProps<{ noticesOnly?: boolean }>()
</script>

<template>
  <HostFrame>
    <div class="stack" aria-live="polite">
      <PlayerPrompts v-if="!noticesOnly" />
      <StorageNotices dismissible />
    </div>
  </HostFrame>
</template>
