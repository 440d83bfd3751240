<script setup lang="ts">
import { ref } from 'vue'
import { groundOf, type Ground } from './logo-ground'

/** At most one em high and two wide. A logo with clear parts is given a ground that it shows on. */
const { paper } = defineProps<{ path: string; paper?: boolean }>()

const ground = ref<Ground | null>(null)

function loaded({ target }: Event): void {
  ground.value = groundOf(target as HTMLImageElement, paper ? 'light' : 'dark')
}
</script>

<template>
  <img class="logo" :class="ground" :src="path" :alt="$t('venue.logo')" @load="loaded" />
</template>

<style scoped>
.logo {
  flex: none;
  max-width: 2em;
  height: 1em;
  object-fit: contain;
}

/* A printer leaves backgrounds out unless it is told otherwise. */
.dark,
.light,
.grey {
  --rim: 0.06em;
  padding: var(--rim);
  border-radius: calc(var(--rim) * 2);
  -webkit-print-color-adjust: exact;
  print-color-adjust: exact;
}

.dark {
  background: var(--ink);
}

.light {
  background: var(--white);
}

.grey {
  background: var(--dim-shade);
}
</style>
