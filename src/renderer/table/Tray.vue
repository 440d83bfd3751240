<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import Die from '#ui/Die.vue'
import EmblemMark from '#ui/EmblemMark.vue'
import type { ShownDie } from '#ui/reveal/shown-die'

/** What a player has left, as blank tokens, or their hand once the cup is up. */
const { left, change } = defineProps<{
  token: 'die' | 'life'
  left: number
  most: number
  unshaken: boolean
  hand: readonly ShownDie[] | null
  /** Won or lost just now; `left` does not count it yet. */
  change: number
}>()

const { t } = useI18n()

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
    :class="{ unshaken }"
    role="img"
    :aria-label="t(`table.left.${token}`, Math.max(0, left + change))"
  >
    <span v-for="nth in most" :key="nth" class="place" :class="{ gone: nth > left + change }">
      <span v-if="token === 'die'" class="blank" />
      <EmblemMark v-else class="life" emblem="heart" />
      <EmblemMark v-if="isLost(nth - 1)" class="life leaving" emblem="heart" />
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

.blank {
  width: 1em;
  height: 1em;
  border-radius: 24%;
  background: var(--ivory);
}

.unshaken .blank {
  background: #6f8679;
}

.gone .blank {
  background: none;
  box-shadow: inset 0 0 0 2px #55705f;
}

.life {
  color: var(--coral);
}

.gone .life:not(.leaving) {
  color: #2b4a3e;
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
