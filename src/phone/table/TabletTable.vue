<script setup lang="ts">
import { useElementSize } from '@vueuse/core'
import { computed, useTemplateRef } from 'vue'
import { seatsOf } from '#shared/games/index'
import type { GameMessage } from '#shared/protocol/game'
import { lastSaid, uiGame } from '#ui/games/index'
import Ribbon from '#ui/props/Ribbon.vue'
import Speech from '#ui/props/Speech.vue'
import { phoneGame } from '../games/index'
import { useNames } from '../parts/names'
import { usePhoneHolder } from '../stores/phone-holder'
import { usePreferences } from '../stores/preferences'
import Recap from './Recap.vue'
import { seatRound } from './seating'
import SeatCup from './SeatCup.vue'
import { useSentences } from './sentences'
import './tablet.css'

/** The table from the holder's chair. A shared tablet lies on it, so each cup faces its own edge. */
const { game } = defineProps<{ game: GameMessage }>()

const GAZES = { left: [1, 0], far: [0, 1], right: [-1, 0] } as const

const holder = usePhoneHolder()
const preferences = usePreferences()
const sentences = useSentences()
const { nameOf } = useNames()
const { width, height } = useElementSize(useTemplateRef<HTMLElement>('felt'))

const plan = computed(() =>
  seatRound(seatsOf(game), {
    holder: (holder.player ?? holder.due)?.id ?? '',
    active: game.active,
    direction: game.public.rules.direction,
    width: width.value,
    height: height.value,
    turned: holder.shared,
    textSize: preferences.largeText ? 21 : 17,
  }),
)
const said = computed(() => lastSaid(game))
const tail = computed(() => {
  const sits = (side: keyof typeof GAZES): boolean =>
    plan.value[side].some(({ player }) => player === said.value?.player)
  if (sits('far')) return 'up'
  return sits('left') ? 'left' : sits('right') ? 'right' : 'down'
})
</script>

<template>
  <div
    ref="felt"
    class="tabletop felt"
    :class="[game.game, { shared: holder.shared }]"
    :style="{ '--cup': `${plan.cup}px`, '--seat': `${plan.seat}px` }"
  >
    <ol v-for="(gaze, side) in GAZES" :key="side" :class="side">
      <SeatCup v-for="seat in plan[side]" :key="seat.player" :game :seat :gaze />
    </ol>
    <div class="centre">
      <Speech v-if="said" :key="JSON.stringify(said)" class="pop" :tail data-standing>
        <p v-if="holder.shared" class="across" aria-hidden="true">{{ sentences.standing(game) }}</p>
        <p class="quiet">{{ $t(phoneGame(game.game).says, { name: nameOf(said.player) }) }}</p>
        <component :is="uiGame(game.game).Said" class="figure" :said />
      </Speech>
      <template v-else>
        <Ribbon class="heading" aria-hidden="true">{{ sentences.turn(game) }}</Ribbon>
        <Recap />
      </template>
    </div>
  </div>
</template>

<style scoped>
.tabletop {
  --cup: var(--picture);
  --seat: auto;
  --text-quiet: var(--ivory);
  display: grid;
  grid-area: table;
  grid-template: 'far far far' auto 'left centre right' minmax(0, 1fr) / auto minmax(0, 1fr) auto;
  min-height: 0;
  padding: var(--space-1) var(--space-3);
  border: var(--space-3) solid var(--wood);
  border-radius: var(--radius-speech);
  box-shadow:
    inset 0 0 0 var(--stroke) var(--ink),
    0 0 0 var(--stroke) var(--ink);
}

ol {
  display: flex;
  justify-content: space-evenly;
}

li {
  max-width: 11em;
}

.far li {
  flex: 1 1 0;
  padding: 0 var(--gap-hair);
}

.left li,
.right li {
  width: min(10em, 17vw);
}

.far {
  grid-area: far;
}

.left {
  flex-direction: column-reverse;
  grid-area: left;
}

.right {
  flex-direction: column;
  grid-area: right;
}

.centre {
  display: grid;
  grid-area: centre;
  gap: var(--gap-large);
  place-self: center;
  justify-items: center;
  max-width: 80%;
  overflow-wrap: anywhere;
}

.speech {
  padding: var(--space-2) var(--space-6);
}

.figure {
  --widest: 7.5vw;
  --size: min(var(--cup) * 1.2, 12vh, var(--widest));
  font-size: var(--size);
  white-space: nowrap;
}

/* "Bash 3" and its dice are wider than any bid. */
.bash .figure {
  --widest: 5vw;
}

.across {
  border-top: 2px dashed var(--paper-edge);
}

.across,
.shared .far li {
  transform: rotate(180deg);
}

.shared .left,
.shared .right {
  align-items: center;
  width: var(--seat);
}

.shared .left li,
.shared .right li {
  width: 7em;
}

.shared .left li {
  transform: rotate(90deg);
}

.shared .right li {
  transform: rotate(-90deg);
}
</style>
