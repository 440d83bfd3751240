<script setup lang="ts">
import MenuButton from '../parts/MenuButton.vue'
import SheetButton from '../parts/SheetButton.vue'

defineProps<{ table: number }>()
</script>

<template>
  <div class="tools">
    <SheetButton :sheet="{ name: 'rules', table }" />
    <MenuButton />
  </div>
</template>

<style scoped>
.tools {
  --target: 52px;
  --text-body: var(--tv-1);
  --gap: var(--space-2);
  --gap-large: var(--space-3);
  --stroke: 3px;
  --drop: 0 4px 0 var(--ink);

  display: flex;
  gap: var(--space-3);
}
</style>
