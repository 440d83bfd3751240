<script setup lang="ts">
import type { JoinInfo, RoomMessage } from '#shared/protocol/room'
import Die from '#ui/Die.vue'
import QrCode from '#ui/QrCode.vue'
import Logo from '#ui/venue/Logo.vue'
import { wifiLink } from '#ui/wifi-link'

/** The poster, or with `table` a table card, which is the same at half the size. Ink on white. */
defineProps<{ room: RoomMessage; join: JoinInfo; table?: number }>()
</script>

<template>
  <section class="poster">
    <div class="brand">
      <Logo v-if="room.logo" class="mark" :path="room.logo" paper />
      <p class="name display" dir="auto">{{ room.venueName || 'Rattlecup' }}</p>
    </div>
    <h2 v-if="table" class="table display">{{ $t('play.table', table) }}</h2>
    <template v-else>
      <p class="dice" aria-hidden="true"><Die v-for="face in [5, 1, 3]" :key="face" :face /></p>
      <h2 class="display">{{ $t('desk.print.headline') }}</h2>
    </template>
    <ol>
      <li v-if="join.wifi">
        <h3 class="display">1 · {{ $t('desk.print.wifi') }}</h3>
        <QrCode :text="wifiLink(join.wifi)" :label="$t('host.wifi.scan-qr')" />
        <p dir="auto">{{ join.wifi.name }}</p>
        <p v-if="join.wifi.password" class="small">
          {{ $t('desk.print.password', { password: join.wifi.password }) }}
        </p>
      </li>
      <li>
        <h3 class="display">{{ join.wifi ? '2 · ' : '' }}{{ $t('desk.print.scan') }}</h3>
        <QrCode :text="join.url" :label="$t('host.scan-qr')" />
        <p>{{ join.typed }}</p>
        <p>
          {{ $t('host.room') }} <span class="code display">{{ room.code }}</span>
        </p>
      </li>
    </ol>
    <p>{{ $t('desk.print.noApp') }}</p>
  </section>
</template>

<style scoped>
.poster {
  display: flex;
  flex-direction: column;
  justify-content: space-evenly;
  padding: 0 1em;
  color: var(--ink);
  text-align: center;
  overflow-wrap: anywhere;
}

.brand {
  display: flex;
  gap: 1em;
  align-items: center;
  justify-content: center;
}

.brand .mark {
  font-size: 5em;
}

.name {
  font-size: 1.9em;
}

.dice {
  font-size: 3.4em;
  line-height: 1;
}

.dice > * {
  margin: 0 0.12em;
  rotate: -8deg;
}

.dice > :nth-child(2) {
  rotate: 9deg;
}

h2 {
  color: var(--red);
  font-size: 2.8em;
}

.table {
  font-size: 5.6em;
}

ol {
  --ivory: var(--white);

  display: flex;
  gap: 2em;
  justify-content: center;
  font-size: 1.15em;
}

li {
  flex: 0 1 14.5em;
  min-width: 0;
}

h3 {
  font-size: 1.05em;
}

.small {
  font-size: 0.85em;
}

.code {
  font-size: 1.9em;
  letter-spacing: 0.08em;
}
</style>
