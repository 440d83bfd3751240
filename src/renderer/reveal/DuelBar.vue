<script setup lang="ts">
import type { GameId } from '#shared/games/index'
import Stakes from '#ui/props/Stakes.vue'
import FittedText from '../parts/FittedText.vue'
import { useNight } from '../stores/night'
import type { Duel } from './duel'

/** Who calls on whom, as a sentence, with what each has left. */
defineProps<{ game: GameId; duel: Duel }>()

const night = useNight()
</script>

<template>
  <div class="duel-bar display">
    <template v-for="(player, nth) in [duel.caller, duel.speaker]" :key="player">
      <p v-if="nth > 0" class="verb">{{ $t(`reveal.verb.${duel.reveal.call}`) }}</p>
      <div class="side" :class="{ speaker: nth > 0 }">
        <FittedText class="name" centred
          ><bdi>{{ night.player(player).name }}</bdi></FittedText
        >
        <Stakes
          :class="duel.chips ? 'won' : 'left'"
          :chips="duel.chips?.[player]"
          :game
          :left="duel.stakeOf(player)"
          :of="duel.startedWith"
        />
      </div>
    </template>
  </div>
</template>

<style scoped>
.duel-bar {
  display: flex;
  height: 110px;
  border: var(--stroke) solid var(--ink);
  border-radius: var(--radius-tag);
  background: var(--ink);
  will-change: transform;
}

.side {
  display: flex;
  flex: 1 1 0;
  flex-direction: column;
  justify-content: center;
  min-width: 0;
  padding: 0 var(--space-3);
}

.name {
  font-size: var(--tv-4);
  line-height: 1;
}

.won {
  align-self: center;
  font-size: var(--tv-1);
}

.left {
  align-self: center;
  margin-top: var(--space-2);
  font-size: var(--space-5);
}

.verb {
  display: grid;
  place-items: center;
  padding: 0 var(--space-7);
  background: var(--brass);
  clip-path: polygon(28px 0, calc(100% - 40px) 0, 100% 50%, calc(100% - 40px) 100%, 0 100%);
  color: var(--ink);
  font-size: var(--tv-3);
  white-space: nowrap;
}
</style>
