<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import Die from '../../Die.vue'

/** Most likely first. */
const CURES = ['network', 'mobile-data', 'firewall', 'isolation', 'hotspot'] as const

const { t } = useI18n()
</script>

<template>
  <ol class="stack">
    <li v-for="(cure, i) in CURES" :key="cure">
      <Die :face="i + 1" aria-hidden="true" />
      <p>
        <span class="brass">{{ t(`host.cure.${cure}.name`) }}</span>
        {{ t(`host.cure.${cure}.line`) }}
      </p>
    </li>
  </ol>
</template>

<style scoped>
li {
  display: flex;
  gap: 0.7em;
}

.die {
  font-size: 1.6em;
}

.brass {
  font-weight: 900;
}

.wide ol {
  justify-content: space-evenly;
  height: 100%;
  font-size: 1.25em;
}
</style>
