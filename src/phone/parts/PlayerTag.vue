<script setup lang="ts">
import Cup from '#ui/Cup.vue'
import ShortName from '#ui/ShortName.vue'
import { useNames } from './names'

defineProps<{ player: string }>()
const { nameOf, lookOf } = useNames()
</script>

<template>
  <span class="tag">
    <Cup :look="lookOf(player)" />
    <ShortName :name="nameOf(player)" />
  </span>
</template>

<style scoped>
.tag {
  display: inline-flex;
  gap: 0.3em;
  align-items: center;
  min-width: 0;
  max-width: 100%;
}

.cup {
  font-size: 1.3em;
}
</style>
