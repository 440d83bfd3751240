<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import Die from '#ui/Die.vue'
import type { ShownDie } from '#ui/reveal/liars-dice/count'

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

const isLeaving = (nth: number): boolean => nth >= left + change && nth < left
</script>

<template>
  <div v-if="hand" class="tray open" data-hand>
    <span v-for="(die, nth) in hand" :key="nth" class="shown" :class="{ leaving: isLeaving(nth) }">
      <Die :face="die.face" :wild="die.counts === 'wild'" :dimmed="die.counts === 'no'" />
    </span>
    <span v-if="change > 0" class="shown pop"><Die /></span>
  </div>
  <div
    v-else
    class="tray"
    :class="{ unshaken }"
    role="img"
    :aria-label="t(`table.left.${token}`, Math.max(0, left + change))"
  >
    <span
      v-for="nth in most"
      :key="nth"
      class="token"
      :class="[`${token}-token`, { gone: nth > left, leaving: isLeaving(nth - 1) }]"
    />
  </div>
</template>

<style scoped>
.tray {
  display: flex;
  gap: 6px;
  padding: 7px 12px;
  border-radius: 14px;
  background: #07211a;
}

.open {
  gap: calc(var(--pitch) - var(--die));
  padding: calc((var(--tray) - var(--die)) / 2) 6px;
  box-shadow: inset 0 0 0 2px var(--player);
  font-size: var(--die);
}

.shown {
  display: flex;
}

.token {
  width: calc(var(--die) * 0.6);
  height: calc(var(--die) * 0.6);
  border-radius: 24%;
  background: var(--ivory);
}

.unshaken .die-token:not(.gone) {
  background: #6f8679;
}

.life-token {
  border-radius: 50%;
  background: var(--brass);
  box-shadow: inset 0 0 0 4px var(--brass-dark);
}

.gone {
  background: none;
  box-shadow: inset 0 0 0 2px #55705f;
}

.leaving {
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
