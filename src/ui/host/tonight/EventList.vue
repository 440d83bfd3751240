<script setup lang="ts">
import { useI18n } from 'vue-i18n'

defineProps<{ events: readonly { id: string; name: string; outcome: string }[] }>()

const { t } = useI18n()
</script>

<template>
  <ol class="events" :aria-label="t('host.tonight.events')">
    <li v-for="{ id, name, outcome } in events" :key="id">
      <span class="quiet">{{ name }}</span> <bdi>{{ outcome }}</bdi>
    </li>
  </ol>
</template>

<style scoped>
.events {
  overflow-wrap: anywhere;
}

.quiet {
  margin-right: var(--space-1);
}
</style>
