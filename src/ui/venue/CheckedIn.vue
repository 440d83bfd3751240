<script setup lang="ts">
import Icon from '../Icon.vue'

/** The tick of a guest who is at their table. */
defineProps<{ label: string }>()
</script>

<template>
  <Icon class="checked-in pop" name="tick" :label />
</template>

<style scoped>
.checked-in {
  --weight: 4.4;
  padding: var(--gap-tight);
  border-radius: var(--radius-speech);
  background: var(--true);
  box-shadow: 0 0 0 var(--gap-hair) var(--ink);
  color: var(--ink);
}
</style>
