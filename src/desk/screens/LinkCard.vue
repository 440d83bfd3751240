<script setup lang="ts">
import QrCode from '#ui/QrCode.vue'

/** A link to scan. The slot says what to do with it. */
defineProps<{ url: string; label: string }>()
</script>

<template>
  <div class="link">
    <QrCode class="code" :text="url" :label />
    <div class="stack"><slot /></div>
  </div>
</template>

<style scoped>
.link {
  display: flex;
  flex-wrap: wrap;
  gap: 1em;
  align-items: center;
}

.code {
  width: 12em;
}

.stack {
  flex: 1 1 12em;
  overflow-wrap: anywhere;
}
</style>
