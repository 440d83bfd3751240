<script setup lang="ts">
import Button from '#ui/kit/Button.vue'
import { useSeatRequest } from '../stores/seat-request'

/** The number by which the host knows this phone's request for a seat, and the way to take it back. */
const request = useSeatRequest()
</script>

<template>
  <div class="request" aria-live="polite">
    <template v-if="request.pending">
      <p class="display number">{{ $t('join.number', { number: request.pending.request }) }}</p>
      <Button type="button" @click="request.withdraw">{{ $t('kit.cancel') }}</Button>
    </template>
  </div>
</template>

<style scoped>
.request {
  display: grid;
}

.number {
  margin: var(--gap) 0 var(--gap-large);
  font-size: var(--text-heading);
}
</style>
