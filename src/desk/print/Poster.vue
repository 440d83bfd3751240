<script setup lang="ts">
import type { JoinInfo, RoomMessage } from '#shared/protocol/room'
import QrCode from '#ui/QrCode.vue'
import Ribbon from '#ui/props/Ribbon.vue'
import { wifiLink } from '#ui/wifi-link'
import Letterhead from './Letterhead.vue'
import PosterCast from './PosterCast.vue'

/** The poster, or with `table` a table card, which is the same at half the size. */
defineProps<{ room: RoomMessage; join: JoinInfo; table?: number }>()
</script>

<template>
  <section class="poster" :class="{ wifi: join.wifi, card: table }">
    <Letterhead :room />
    <div>
      <PosterCast class="cast" :seed="table ?? 0" />
      <Ribbon class="banner">
        <h2>{{ table ? $t('play.table', table) : $t('desk.print.headline') }}</h2>
      </Ribbon>
    </div>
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
/* It lies on bare paper, to spare the ink, and its codes are black on white. */
.poster {
  gap: 0.3em;
  padding: 0.7em 1em;
}

.cast {
  font-size: 5.4em;
}

.banner {
  --gap-small: 0.15em;
  --gap-large: 0.5em;
  display: block;
  margin: 0 1em 0.3em;
  font-size: 1.7em;
}

.wifi .cast {
  font-size: 4.8em;
}

/* On a table card the number matters most. */
.card .cast {
  font-size: 3.4em;
}

.card .banner {
  --gap-small: 0.04em;
  --gap-large: 0.1em;
  margin: 0 0.85em 0.28em;
  font-size: 4.2em;
}

ol {
  --ivory: var(--white);
  display: flex;
  gap: 1em;
  justify-content: center;
}

li {
  flex: 0 1 16.5em;
  min-width: 0;
  padding: 0.5em 0.6em;
  border: var(--stroke) solid var(--ink);
  border-bottom-width: 0.35em;
  border-radius: 0.9em;
}

.wifi .qr {
  width: 12.5em;
  margin: auto;
}

h3 {
  color: var(--red-ink);
  font-size: 1.1em;
}

.small {
  font-size: 0.85em;
}

.code {
  font-size: 1.9em;
  letter-spacing: 0.08em;
}
</style>
