<script setup lang="ts">
import Confetti from '#ui/props/Confetti.vue'
</script>

<template>
  <div class="backdrop"><Confetti :count="48" /></div>
</template>

<style scoped>
.backdrop {
  bottom: 35%;
  font-size: var(--space-3);
}
</style>
