<script setup lang="ts">
import { computed } from 'vue'
import type { RoomMessage } from '#shared/protocol/room'
import QrCode from '#ui/QrCode.vue'
import { wifiLink } from '#ui/wifi-link'

const { room } = defineProps<{ room: RoomMessage }>()

/** Why the code will not let anyone in. */
const warning = computed(() => {
  if (room.locked) return 'join.locked'
  return room.join?.addresses.length === 0 ? 'join.noNetwork' : null
})
</script>

<template>
  <div v-if="room.join" class="join cutout on-light" :class="{ tight: room.join.wifi }">
    <p v-if="warning" class="lead warning">{{ $t(warning) }}</p>
    <p v-else class="lead display">{{ $t('join.scan') }}</p>
    <QrCode class="join-qr" :text="room.join.url" :label="$t('host.scan-qr')" data-join-qr />
    <p class="typed">
      <span class="quiet">{{ $t('join.orOpen') }}</span> {{ room.join.typed }}
    </p>
    <p class="room-code">
      <span class="quiet">{{ $t('join.andType') }}</span>
      <span class="code display">
        <span v-for="(letter, nth) in room.code" :key="nth" class="cutout">{{ letter }}</span>
      </span>
    </p>
    <div v-if="room.join.wifi" class="wifi">
      <QrCode :text="wifiLink(room.join.wifi)" :label="$t('host.wifi.scan-qr')" />
      <p>
        <span class="quiet">{{ $t('join.wifiFirst') }}</span>
        <bdi class="network one-line">{{ room.join.wifi.name }}</bdi>
      </p>
    </div>
  </div>
</template>

<style scoped>
.join {
  display: flex;
  flex-direction: column;
  align-items: center;
  justify-content: space-between;
  padding: var(--space-4) 0 var(--space-6);
  text-align: center;
}

.lead {
  font-size: var(--tv-3);
}

.warning {
  margin: 0 var(--space-3);
  padding: var(--space-1) var(--space-4);
  border-radius: var(--radius-tag);
  background: var(--red-shade);
  color: var(--white);
  font-size: var(--tv-1);
}

.join-qr {
  flex: none;
  width: 536px;
}

.typed {
  padding: 0 var(--space-2);
  overflow-wrap: anywhere;
}

.room-code {
  display: flex;
  flex-direction: column;
  gap: var(--space-3);
  align-items: center;
}

.code {
  display: flex;
  gap: var(--space-3);
  font-size: var(--tv-4);
}

.code > * {
  display: grid;
  place-content: center;
  width: 1.7em;
  height: 1.7em;
  background: var(--white);
  transform: rotate(-3deg);
}

.code > :nth-child(even) {
  transform: rotate(3deg);
}

/* With a second code to show, the first shrinks to the least that scans from a sofa. */
.tight {
  padding: var(--space-3) 0 0;
}

.tight .lead.display {
  font-size: var(--tv-2);
}

.tight .join-qr {
  width: 476px;
}

.tight .room-code {
  flex-direction: row;
}

.tight .code {
  --drop: none;
  --radius-card: var(--space-3);
  gap: var(--space-2);
  font-size: var(--tv-3);
}

.tight .code > * {
  width: 1.5em;
  height: 1.4em;
}

.wifi {
  display: grid;
  grid-template-columns: 184px minmax(0, 1fr);
  gap: var(--space-2);
  align-items: center;
  align-self: stretch;
  padding: var(--space-1) var(--space-3);
  border-top: var(--stroke) dashed var(--paper-edge);
  text-align: left;
}

.network {
  display: block;
}
</style>
