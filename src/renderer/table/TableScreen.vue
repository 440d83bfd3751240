<script setup lang="ts">
import { computed } from 'vue'
import type { GameMessage } from '#shared/protocol/game'
import { useHost } from '#ui/host/host'
import QrCode from '#ui/QrCode.vue'
import { useReveal } from '#ui/table-clock'
import { tvGame } from '../games/index'
import { vFirstFocus } from '../stage/focus'
import { useNight } from '../stores/night'
import { CLEARING, MIDDLE, ringOf } from './seat-layout'
import SeatRing from './SeatRing.vue'
import { useTableSounds } from './sounds'
import TableHeader from './TableHeader.vue'
import RecentRemarks from './RecentRemarks.vue'
import TurnPrompt from './TurnPrompt.vue'

/** Steps in a reveal's progress: finer ones would redraw the table and show nothing more. */
const STEPS = 100

/** One table in play or in a reveal. `label` names it where there are several. */
const { game } = defineProps<{ game: GameMessage; label?: string }>()

const night = useNight()
const { run } = useHost()
const reveal = useReveal(() => game)
useTableSounds(() => game, reveal.beat)

const tv = computed(() => tvGame(game.game))
const progress = computed(() => Math.floor(reveal.progress.value * STEPS) / STEPS)
const ring = computed(() => ringOf(game.public.seats.length, game.public.rules.direction))
/** A pool of lamplight lies on the seat that is on turn. */
const lit = computed(
  () => ring.value.places[game.public.seats.findIndex((seat) => seat.player === game.active)],
)
const remarks = computed(() => tv.value.remarks(game.public))

const clearing = {
  left: `${MIDDLE.x - CLEARING.width / 2}px`,
  top: `${MIDDLE.y - CLEARING.height / 2}px`,
  width: `${CLEARING.width}px`,
  height: `${CLEARING.height}px`,
}
</script>

<template>
  <section class="screen" :data-phase="game.phase" :data-beat="reveal.beat.value">
    <div class="backdrop room"><div class="felt rim" :class="{ crowded: ring.crowded }" /></div>
    <div v-if="lit" class="lamp" :style="{ transform: `translate(${lit.x}px, ${lit.y}px)` }" />
    <TableHeader :game :label />
    <SeatRing :game :ring :progress />
    <div class="clearing" :style="clearing" aria-live="polite" data-clearing>
      <template v-if="game.paused">
        <h2 class="paused display pop">{{ $t('play.paused') }}</h2>
        <button
          v-if="night.hosting"
          v-first-focus.insist
          class="resume button primary"
          @click="run({ type: 'pause', on: false })"
        >
          {{ $t('host.resume.name') }}
        </button>
      </template>
      <component
        :is="tv.Reveal"
        v-else-if="game.public.reveal"
        :game
        :reveal="game.public.reveal"
        :progress
        :ring
      />
      <template v-else>
        <RecentRemarks
          v-if="remarks.length === 0 && game.lastRound.length > 0"
          :game="game.game"
          :remarks="game.lastRound"
          recap
        />
        <RecentRemarks
          v-else-if="remarks.length > 0"
          :game="game.game"
          :remarks="remarks.length === 1 ? game.lastRound : remarks.slice(0, -1)"
        />
        <component :is="tv.Play" :game />
        <TurnPrompt v-if="game.active" :game :active="game.active" />
      </template>
    </div>
    <QrCode
      v-if="night.room?.join && !ring.crowded"
      class="qr"
      :text="night.room.join.url"
      :label="$t('host.scan-qr')"
    />
  </section>
</template>

<style scoped>
/* An opaque layer of its own, so that its gradients are painted once and merely copied after. */
.backdrop {
  position: absolute;
  inset: 0;
  background-color: var(--room-dark);
  contain: strict;
  will-change: transform;
}

.felt {
  position: absolute;
  inset: 222px 220px 140px;
  border-radius: 300px;
}

.crowded {
  inset: 216px 150px 124px;
  border-radius: 130px;
}

.lamp {
  position: absolute;
  top: -170px;
  left: -210px;
  width: 420px;
  height: 340px;
  background: radial-gradient(closest-side, rgba(255, 214, 130, 0.42), rgba(255, 214, 130, 0));
  transition: transform 0.45s ease-in-out;
  will-change: transform;
}

.clearing {
  position: absolute;
  display: flex;
  flex-direction: column;
  gap: 6px;
  align-items: center;
  justify-content: center;
  text-align: center;
  contain: layout size style;
  will-change: transform;
}

.qr {
  position: absolute;
  right: 96px;
  bottom: 54px;
  width: 132px;
}

.paused {
  margin-bottom: 24px;
  font-size: 150px;
}

.resume {
  font-size: 40px;
}
</style>
