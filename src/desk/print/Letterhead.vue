<script setup lang="ts">
import type { RoomMessage } from '#shared/protocol/room'
import Logo from '#ui/venue/Logo.vue'

defineProps<{ room: RoomMessage }>()
</script>

<template>
  <div class="brand">
    <Logo v-if="room.logo" class="mark" :path="room.logo" paper />
    <p class="name display" dir="auto">{{ room.venueName || 'Rattlecup' }}</p>
  </div>
</template>

<style scoped>
.brand {
  display: flex;
  gap: 1em;
  align-items: center;
  justify-content: center;
}

.brand .mark {
  font-size: 3.4em;
}

.name {
  color: var(--wall);
  font-size: 1.5em;
}
</style>
