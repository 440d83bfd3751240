<script setup lang="ts">
import Heart from '../../props/Heart.vue'

defineProps<{ lost?: boolean }>()
</script>

<template>
  <Heart class="life" :class="{ lost }" />
</template>

<style scoped>
.life {
  color: var(--coral);
}

.lost {
  color: var(--socket);
}
</style>
