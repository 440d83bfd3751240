<script setup lang="ts">
import { computed } from 'vue'
import { isRight, type GameMessage } from '#shared/protocol/game'
import Cup from '#ui/cast/Cup.vue'
import type { Mood } from '#ui/cast/moods'
import { votesOpen } from '#ui/jury'
import { useTelling } from '../reveal/telling'
import { useNight } from '../stores/night'

/** Each stands for an equal share of the predictions. */
const CUPS = 24
/** In pixels of the stage. */
const [WIDTH, EDGE, STEP] = [1920, 70, 44]

/** The room along the foot of the stage. As its predictions are opened, it swings behind the caller or the accused. */
const { game } = defineProps<{ game: GameMessage }>()

const night = useNight()
const { progress, verdict, decided } = useTelling(() => game)

const sample = computed(() => {
  const all = Object.entries(game.predictions ?? {})
  const count = Math.min(CUPS, all.length)
  const [bluff, truth] = (['bluff', 'true'] as const).map((side) =>
    all.filter(([, says]) => says === side),
  )
  const bluffs = Math.round((count * (bluff?.length ?? 0)) / all.length)
  const cups = [bluff?.slice(0, bluffs), truth?.slice(0, count - bluffs)].flatMap((side = []) =>
    side.map(([player, says], nth) => ({ player, says, nth, turn: (nth + 0.5) / side.length })),
  )
  // The sides take turns, so that the crowd parts and does not march one way.
  return cups.sort((a, b) => a.turn - b.turn)
})
const open = computed(() => votesOpen(sample.value.length, progress.value))
const crowd = computed(() =>
  sample.value.map(({ player, says, nth }, index) => {
    const moved = index < open.value
    const waiting = WIDTH / 2 + (index - sample.value.length / 2) * (STEP / 2)
    const side = says === 'bluff' ? EDGE + nth * STEP : WIDTH - EDGE - STEP - nth * STEP
    const judged = isRight(says, verdict.value?.held ?? null) ? 'laugh' : 'gasp'
    const mood: Mood = decided.value ? judged : 'idle'
    return {
      player,
      says: moved ? says : undefined,
      x: moved ? side : waiting,
      mood,
    }
  }),
)
const sides = computed(() =>
  (['bluff', 'true'] as const).map((says) => ({
    says,
    share: crowd.value.filter((cup) => cup.says === says).length / Math.max(1, crowd.value.length),
  })),
)
</script>

<template>
  <div class="crowd" aria-hidden="true" data-layout="ignore">
    <i
      v-for="{ says, share } in sides"
      :key="says"
      :class="says"
      :style="{ transform: `scaleX(${share})` }"
    />
    <span
      v-for="{ player, says, x, mood } in crowd"
      :key="player"
      :data-says="says"
      :style="{ transform: `translateX(${x}px)` }"
    >
      <Cup :player="night.player(player)" :mood :flip="says === 'true'" still />
    </span>
  </div>
</template>

<style scoped>
.crowd {
  position: absolute;
  inset: auto 0 0;
  z-index: 1;
  font-size: var(--tv-4);
  pointer-events: none;
}

i {
  position: absolute;
  inset: auto 0 0;
  height: 44px;
  background: var(--red);
  transform-origin: 0;
  transition: transform 0.4s ease-out;
  will-change: transform;
}

.true {
  background: var(--cobalt);
  transform-origin: 100%;
}

span {
  position: absolute;
  bottom: -24px;
  display: flex;
  transition: transform 0.7s ease-in-out;
  will-change: transform;
}
</style>
