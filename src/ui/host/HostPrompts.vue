<script setup lang="ts">
import HostFrame from './HostFrame.vue'
import FullTable from './players/FullTable.vue'
import PlayerPrompts from './players/PlayerPrompts.vue'
import StorageNotices from './room/StorageNotices.vue'
</script>

<template>
  <HostFrame>
    <div class="stack" aria-live="polite">
      <PlayerPrompts />
      <FullTable />
      <StorageNotices dismissible />
    </div>
  </HostFrame>
</template>
