<script setup lang="ts">
import MenuButton from '../parts/MenuButton.vue'
import { openDesk } from '../route'
import { useNight } from '../stores/night'

const night = useNight()
</script>

<template>
  <div class="tools">
    <slot />
    <button v-if="night.hosting" class="button" @click="openDesk('tournament')">
      {{ $t('venue.desk') }}
    </button>
    <MenuButton />
  </div>
</template>

<style scoped>
.tools {
  display: flex;
  flex: none;
  gap: 14px;
  justify-content: flex-end;
  white-space: nowrap;
}

.tools :deep(.button) {
  height: 2.25em;
  border-color: var(--wood-light);
  color: var(--quiet);
}
</style>
