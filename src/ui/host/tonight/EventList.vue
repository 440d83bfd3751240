<script setup lang="ts">
defineProps<{ events: readonly { id: string; name: string; outcome: string }[] }>()
</script>

<template>
  <ol class="events" :aria-label="$t('host.tonight.events')">
    <li v-for="{ id, name, outcome } in events" :key="id">
      <span class="quiet">{{ name }}</span> <bdi>{{ outcome }}</bdi>
    </li>
  </ol>
</template>

<style scoped>
.events {
  overflow-wrap: anywhere;
}
</style>
