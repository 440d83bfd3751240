<script setup lang="ts">
import { computed } from 'vue'
import type { GameId } from '#shared/games/index'
import Cup from '#ui/cast/Cup.vue'
import type { Gaze } from '#ui/cast/face'
import Envelope from '#ui/props/Envelope.vue'
import NameTag from '#ui/props/NameTag.vue'
import Spot from '#ui/props/Spot.vue'
import Stakes from '#ui/props/Stakes.vue'
import ShortName from '#ui/ShortName.vue'
import { useNight } from '../stores/night'
import ChipsBeside from '../table/ChipsBeside.vue'
import Heckle from '../table/Heckle.vue'
import { trayTop } from './floor'
import { revealGame } from './games/index'
import { moodOf, type RevealSeat } from './seats'
import StakeRibbon from './StakeRibbon.vue'
import Tray from './Tray.vue'

/** A player while the cups lift. `seen` of their dice show, and once `paid` so does what they have left. */
const { game, seat, decided, paid } = defineProps<{
  game: GameId
  seat: RevealSeat
  startedWith: number
  seen: number
  decided: boolean
  paid: boolean
}>()

const night = useNight()

const who = computed(() => night.player(seat.player))
const stakesDice = computed(() => revealGame(game).stakesDice)
const change = computed(() => (paid ? seat.change : 0))
const inDuel = computed(() => seat.role !== 'onlooker')
const gaze = computed((): Gaze => {
  if (inDuel.value) return [seat.role === 'caller' ? 1 : -1, 0.2]
  return [1470 - seat.place.x, 500]
})

const style = computed(() => {
  const { x, y, size, width, dieSize } = seat.place
  return {
    left: `${x - width / 2}px`,
    top: `${y}px`,
    width: `${width}px`,
    '--size': `${size}px`,
    '--die': `${dieSize}px`,
    '--tray': `${seat.hand.length > 0 ? trayTop(seat.place) - y : 4}px`,
  }
})
</script>

<template>
  <li class="stand" :class="{ duellist: inDuel }" :style>
    <div class="figure" :class="{ spared: decided && inDuel && !seat.judged }">
      <Spot v-if="decided && inDuel && seat.judged" />
      <Cup
        :class="{ lifting: seen > 0 }"
        :player="who"
        :mood="moodOf(seat, decided)"
        :gaze
        :flip="seat.role === 'speaker'"
        :lifted="seen > 0"
        still
      />
      <Envelope
        v-if="seat.votedRight !== null"
        class="vote"
        :class="{ raised: seat.hand.length > 0 }"
        :right="decided ? seat.votedRight : undefined"
      />
      <ChipsBeside
        v-if="seat.chips"
        :class="{ aloft: seat.hand.length > 0 }"
        :count="paid ? seat.chips.after : seat.chips.before"
      />
      <Heckle :player="seat.player" side="right" />
    </div>
    <div class="below">
      <div v-if="seat.hand.length > 0" class="dice">
        <Tray v-if="seen > 0" :hand="seat.hand" :seen :change="stakesDice ? change : 0" />
      </div>
      <StakeRibbon v-if="inDuel && change !== 0" :game :left="seat.stake + change" :change />
      <NameTag v-else-if="seat.place.named" class="tag" :tone="seat.stake === 0 ? 'quiet' : 'ink'">
        <ShortName data-name :name="who.name" />
        <template v-if="!stakesDice && !seat.chips && seat.stake > 0" #below>
          <Stakes class="left" :game :left="seat.stake + change" :of="startedWith" />
        </template>
      </NameTag>
      <span v-else class="visually-hidden">{{ who.name }}</span>
    </div>
  </li>
</template>

<style scoped>
/* A layer of its own, so that one cup lifts without painting the others. */
.stand {
  --size: 100px;
  --die: 32px;
  --tray: 0px;
  position: absolute;
  will-change: transform;
}

.figure {
  position: absolute;
  top: -1.35em;
  left: calc(50% - 0.5em);
  display: flex;
  font-size: var(--size);
}

/* It steps back, to leave the eye on whoever pays. */
.spared {
  transform: scale(0.84);
  transform-origin: 50% 73%;
}

.spared > .chips-beside {
  font-size: max(var(--tv-2), var(--size) * 0.17);
}

.lifting {
  animation: lift 0.18s ease-out;
}

.vote {
  position: absolute;
  top: 1.9em;
  left: 1.3em;
  font-size: calc(var(--size) * 0.5);
  transform: rotate(10deg);
}

/* Clear of the dice. */
.raised {
  top: 1.1em;
  left: 1.6em;
}

.figure > .aloft {
  right: 88%;
  bottom: 34%;
}

.below {
  position: relative;
  margin-top: var(--tray);
  display: flex;
  flex-direction: column;
  gap: var(--space-1);
  align-items: center;
  padding: 0 var(--space-1);
}

.dice {
  height: 1em;
  font-size: var(--die);
}

.tag {
  --gap-hair: calc(var(--space-1) / 2);
  font-size: calc(var(--tv-1) + var(--space-1));
  line-height: 1.15;
}

.duellist .tag {
  font-size: var(--tv-3);
}

.left {
  --gap-tight: calc(var(--space-1) / 2);
  font-size: calc(var(--space-5) - var(--gap-tight));
}

@keyframes lift {
  from {
    transform: translateY(20%);
  }
}
</style>
