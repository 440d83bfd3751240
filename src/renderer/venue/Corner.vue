<script setup lang="ts">
import Logo from '#ui/venue/Logo.vue'

/** Beside a table shown in full: its number, or at the final, the venue's logo. */
defineProps<{ table: number | null; logo: string | null }>()
</script>

<template>
  <p v-if="table" class="corner number display pop" aria-hidden="true">{{ table }}</p>
  <Logo v-else-if="logo" class="corner mark" :path="logo" />
</template>

<style scoped>
.corner {
  position: absolute;
  bottom: 54px;
  left: 96px;
}

.number {
  display: grid;
  place-items: center;
  min-width: 124px;
  height: 124px;
  padding: 0 12px;
  border-radius: 28px;
  background: var(--brass);
  color: var(--ink);
  font-size: 80px;
}

.corner.mark {
  max-width: 160px;
  font-size: 124px;
}
</style>
