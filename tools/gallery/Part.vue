<script setup lang="ts">
defineProps<{ name: string }>()
</script>

<template>
  <section class="stack" :aria-label="name">
    <h2 class="display heading accent">{{ name }}</h2>
    <slot />
  </section>
</template>
