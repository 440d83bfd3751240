<script setup lang="ts">
/** Pocket's public address, if the build was given one. It opens beside the game, which keeps its seat. */
const address: string | undefined = import.meta.env.RATTLECUP_POCKET_URL
</script>

<template>
  <a v-if="address" class="kit-button compact" :href="address" target="_blank" rel="noreferrer">
    {{ $t('result.pocket') }}
  </a>
</template>

<style scoped>
a {
  flex: none;
  text-decoration: none;
}
</style>
