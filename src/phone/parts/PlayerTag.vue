<script setup lang="ts">
import Cup from '#ui/cast/Cup.vue'
import ShortName from '#ui/ShortName.vue'
import { useNames } from './names'

defineProps<{ player: string }>()
const { nameOf, cupOf } = useNames()
</script>

<template>
  <span class="tag">
    <Cup :player="cupOf(player)" still />
    <ShortName :name="nameOf(player)" />
  </span>
</template>

<style scoped>
.tag {
  display: inline-flex;
  gap: var(--gap-small);
  align-items: center;
  min-width: 0;
  max-width: 100%;
}

.cup {
  --size: var(--tag-cup, 1.2em);
  font-size: var(--size);
}
</style>
