<script setup lang="ts">
import type { RoomMessage } from '#shared/protocol/room'
import QrCode from '#ui/QrCode.vue'

defineProps<{ room: RoomMessage }>()
</script>

<template>
  <div v-if="room.join" class="door cutout on-light">
    <p>
      <span class="display code">{{ room.code }}</span>
      <span class="quiet">{{ room.join.typed }}</span>
    </p>
    <QrCode class="scan" :text="room.join.url" :label="$t('host.scan-qr')" />
  </div>
</template>

<style scoped>
.door {
  display: flex;
  flex: none;
  gap: var(--gap-small);
  align-items: center;
  padding-left: var(--gap);
  border-radius: var(--radius-tag);
}

.door span {
  display: block;
  text-align: right;
}

.code {
  font-size: var(--tv-4);
  letter-spacing: 0.04em;
}

.scan {
  width: 140px;
}
</style>
