<script setup lang="ts">
/** Most likely first. */
const CURES = ['network', 'mobile-data', 'firewall', 'isolation', 'hotspot'] as const
</script>

<template>
  <ol class="stack">
    <li v-for="(cure, i) in CURES" :key="cure">
      <span class="display heading accent" aria-hidden="true">{{ i + 1 }}</span>
      <p>
        <strong class="accent">{{ $t(`host.cure.${cure}.name`) }}</strong>
        {{ $t(`host.cure.${cure}.line`) }}
      </p>
    </li>
  </ol>
</template>

<style scoped>
ol {
  flex: 1;
  justify-content: space-evenly;
}

li {
  display: grid;
  grid-template-columns: 1.5em 1fr;
  align-items: baseline;
}
</style>
