<script setup lang="ts">
import { computed } from 'vue'

/** A line that explains something. A term before a colon is picked out. */
const { text } = defineProps<{ text: string }>()

const term = computed(() => /^[^:：]{1,14}[:：]/.exec(text)?.[0] ?? '')
</script>

<template>
  <p class="gloss">
    <span class="term">{{ term }}</span>{{ text.slice(term.length) }}
  </p>
</template>

<style scoped>
.gloss {
  text-wrap: balance;
}

.term {
  color: var(--brass);
}
</style>
