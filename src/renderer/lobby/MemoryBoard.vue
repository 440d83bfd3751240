<script setup lang="ts">
import Icon from '#ui/Icon.vue'
import { useMemoryLines } from './memory'

const { champion, gossip } = useMemoryLines()
</script>

<template>
  <div v-if="champion || gossip" class="memory chalkboard rise" data-memory>
    <p v-if="champion" class="display brass one-line"><Icon name="crown" /> {{ champion }}</p>
    <p v-if="gossip">{{ gossip }}</p>
  </div>
</template>

<style scoped>
.memory {
  position: absolute;
  top: 16px;
  right: 0;
  left: 0;
  width: max-content;
  max-width: 100%;
  margin: auto;
  padding: var(--space-2) var(--space-5);
  line-height: 1.15;
  text-align: center;
}
</style>
