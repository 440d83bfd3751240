<script setup lang="ts">
import type { GameId } from '#shared/games/index'
import Die from '#ui/Die.vue'
import type { ShownDie } from '#ui/games/game'
import { tvGame } from '../games/index'

/** What a player has left, as blank tokens, or their hand once the cup is up. */
const { left, change } = defineProps<{
  game: GameId
  left: number
  most: number
  unshaken: boolean
  hand: readonly ShownDie[] | null
  /** Won or lost just now; `left` does not count it yet. */
  change: number
}>()

const isLost = (nth: number): boolean => nth >= left + change && nth < left
</script>

<template>
  <div v-if="hand" class="tray open" data-hand>
    <span v-for="(die, nth) in hand" :key="nth" class="place" :class="{ lost: isLost(nth) }">
      <Die :face="die.face" :wild="die.counts === 'wild'" :dimmed="die.counts === 'no'" />
      <Die v-if="isLost(nth)" class="leaving" :face="die.face" aria-hidden="true" />
    </span>
    <span v-if="change > 0" class="place pop"><Die /></span>
  </div>
  <div
    v-else
    class="tray"
    role="img"
    :aria-label="$t(tvGame(game).messages.left, Math.max(0, left + change))"
  >
    <span v-for="nth in most" :key="nth" class="place">
      <component
        :is="tvGame(game).Token"
        :state="nth > left + change ? 'gone' : unshaken ? 'unshaken' : 'held'"
      />
      <component :is="tvGame(game).Token" v-if="isLost(nth - 1)" class="leaving" state="held" />
    </span>
  </div>
</template>

<style scoped>
.tray {
  display: flex;
  gap: 6px;
  padding: 7px 12px;
  border-radius: 14px;
  background: #07211a;
  font-size: calc(var(--die) * 0.6);
}

.open {
  gap: calc(var(--pitch) - var(--die));
  padding: calc((var(--tray) - var(--die)) / 2) 6px;
  box-shadow: inset 0 0 0 2px var(--player);
  font-size: var(--die);
}

.place {
  position: relative;
  display: flex;
}

/* The lost die's face stays, struck through, so that the sum can still be checked. */
.lost::after {
  content: '';
  position: absolute;
  inset: 44% -12%;
  border-radius: 4px;
  background: var(--red);
  transform: rotate(-45deg);
}

.leaving {
  position: absolute;
  z-index: 1;
  opacity: 0;
  animation: leave 1.2s ease-in-out;
}

@keyframes leave {
  from {
    opacity: 1;
  }
  40% {
    transform: translateY(-70px) rotate(25deg) scale(2);
    opacity: 1;
  }
  to {
    transform: translate(70px, 130px) rotate(320deg) scale(0.7);
  }
}
</style>
