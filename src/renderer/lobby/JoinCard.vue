<script setup lang="ts">
import type { RoomMessage } from '#shared/protocol/room'
import QrCode from '#ui/QrCode.vue'
import { wifiLink } from '#ui/wifi-link'

defineProps<{ room: RoomMessage }>()
</script>

<template>
  <div v-if="room.join" class="join" :class="{ tight: room.join.wifi }">
    <h1 class="display top-bar">Rattlecup</h1>
    <p v-if="room.locked" class="lead alert">{{ $t('join.locked') }}</p>
    <p v-else-if="room.join.addresses.length === 0" class="lead alert">
      {{ $t('join.noNetwork') }}
    </p>
    <p v-else class="lead">{{ $t('join.scan') }}</p>
    <QrCode class="join-qr" :text="room.join.url" :label="$t('host.scan-qr')" data-join-qr />
    <p class="typed baseline-row">
      <span class="quiet">{{ $t('join.orOpen') }}</span>
      <span class="brass">{{ room.join.typed }}</span>
    </p>
    <p class="typed baseline-row">
      <span class="quiet">{{ $t('host.room') }}</span>
      <span class="code display brass">{{ room.code }}</span>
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
  gap: 18px;
  justify-content: center;
}

h1 {
  font-size: 102px;
}

.lead {
  font-size: 34px;
}

.join-qr {
  flex: none;
  width: 530px;
}

.typed {
  flex-wrap: wrap;
  gap: 0 14px;
  font-size: 34px;
  overflow-wrap: anywhere;
}

.code {
  font-size: 76px;
  letter-spacing: 0.1em;
}

.tight {
  gap: 8px;
}

.tight h1,
.tight .code {
  font-size: 60px;
}

.tight .lead,
.tight .typed {
  font-size: 30px;
}

.tight .join-qr {
  width: 490px;
}

.wifi {
  display: grid;
  grid-template-columns: 200px minmax(0, 1fr);
  gap: 20px;
  align-items: center;
}

.network {
  display: block;
}
</style>
