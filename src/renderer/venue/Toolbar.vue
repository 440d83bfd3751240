<script setup lang="ts">
import Button from '#ui/kit/Button.vue'
import MenuButton from '../parts/MenuButton.vue'
import { openDesk } from '../route'
import { useNight } from '../stores/night'

const night = useNight()
</script>

<template>
  <div class="tools">
    <slot />
    <Button v-if="night.hosting" @click="openDesk('tournament')">{{ $t('venue.desk') }}</Button>
    <MenuButton />
  </div>
</template>

<style scoped>
/* The staff's buttons are smaller than anything that is meant for the room. */
.tools {
  --target: 56px;
  --text-body: var(--tv-1);
  --gap: var(--space-2);
  --gap-large: var(--space-4);
  --stroke: 3px;
  --drop: 0 4px 0 var(--ink);
  display: flex;
  flex: none;
  gap: var(--space-3);
  align-items: center;
  justify-content: flex-end;
  white-space: nowrap;
}
</style>
