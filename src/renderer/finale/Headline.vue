<script setup lang="ts">
import { computed } from 'vue'
import Ribbon from '#ui/props/Ribbon.vue'
import { fontSizeFor } from '../stage/text-size'

/** A screen's title on a ribbon. The longer, the smaller, so that it stays on one line. */
const { text } = defineProps<{ text: string }>()

const size = computed(() => fontSizeFor(text, 5, [28, 44]))
</script>

<template>
  <div class="headline top-bar pop">
    <Ribbon :style="{ fontSize: size }">
      <h1>{{ text }}</h1>
    </Ribbon>
  </div>
</template>

<style scoped>
.headline {
  --gap-large: var(--space-7);
  text-align: center;
  white-space: nowrap;
}
</style>
