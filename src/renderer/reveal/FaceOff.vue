<script setup lang="ts">
import type { GameId } from '#shared/games/index'
import Cup from '#ui/cast/Cup.vue'
import type { Mood } from '#ui/cast/moods'
import type { Reveal } from '#ui/games/game'
import { uiGame } from '#ui/games/index'
import Speech from '#ui/props/Speech.vue'
import { useNight } from '../stores/night'
import Divide from './Divide.vue'
import type { Duel } from './duel'
import DuelBar from './DuelBar.vue'
import { revealGame } from './games/index'
import Shout from './Shout.vue'

const MOODS: Record<Reveal['call'], { caller: Mood; speaker: Mood }> = {
  challenge: { caller: 'accuse', speaker: 'sweat' },
  exact: { caller: 'accuse', speaker: 'gasp' },
  'give-up': { caller: 'sweat', speaker: 'smug' },
}

/** The reveal's first beat. Nothing in it depends on the dice. */
defineProps<{ game: GameId; duel: Duel; lead: string; words: string }>()

const night = useNight()
</script>

<template>
  <div class="face-off">
    <Divide />
    <div class="caller">
      <Cup
        :player="night.player(duel.caller)"
        :mood="MOODS[duel.reveal.call].caller"
        :gaze="[1, 0]"
        still
      />
    </div>
    <div class="speaker">
      <Cup
        :player="night.player(duel.speaker)"
        :mood="MOODS[duel.reveal.call].speaker"
        :gaze="[-1, 0]"
        flip
        still
      />
    </div>
    <Speech class="bubble" tail="right">
      <component
        :is="uiGame(game).Said"
        :said="duel.said"
        :flat="revealGame(game).saysFlat"
        class="display"
      />
    </Speech>
    <Shout :lead :words />
    <DuelBar class="bar" :game :duel />
  </div>
</template>

<style scoped>
.face-off {
  position: absolute;
  inset: 0;
  overflow: hidden;
}

.caller,
.speaker {
  position: absolute;
  top: calc(990px - 1.35em);
  display: flex;
  animation: step-in 0.22s ease-out backwards;
  will-change: transform;
}

.caller {
  --from: -120px;
  left: 100px;
  font-size: calc(var(--tv-7) * 2.2);
}

.speaker {
  --from: 120px;
  left: 1400px;
  font-size: calc(var(--tv-7) * 1.8);
}

.bubble {
  position: absolute;
  top: 762px;
  right: 600px;
  font-size: var(--tv-6);
  will-change: transform;
}

/* `--tools` is the room that the host's button takes. */
.bar {
  position: absolute;
  inset: var(--space-7) calc(var(--space-8) + var(--tools, 0px)) auto var(--space-8);
}

/* A banner takes the top, and who accuses whom must still be read. */
.banner ~ * .bar {
  inset: auto var(--space-8) var(--space-7);
}

.banner ~ * .bubble {
  top: 716px;
}

@keyframes step-in {
  from {
    transform: translateX(var(--from));
  }
}
</style>
