<script setup lang="ts">
import { computed } from 'vue'
import { withDice } from '#shared/games/liars-dice/seats'
import type { LiarsDiceView } from '#shared/games/liars-dice/view'
import Die from '#ui/Die.vue'
import { FLIGHT, liftAt, matchesOf, shownHand } from '#ui/games/liars-dice/count'
import { uiGame } from '#ui/games/index'
import PlayerTag from '../../parts/PlayerTag.vue'

const { view, progress } = defineProps<{ view: LiarsDiceView; progress: number }>()

const { Said } = uiGame('liars-dice')

const cups = computed(() =>
  withDice(view.seats)
    .map(({ player }) => ({ player, at: liftAt(view, player) ?? 0, hand: shownHand(view, player) }))
    .sort((a, b) => a.at - b.at),
)
const matches = computed(() => matchesOf(view))
const lifted = computed(() => cups.value.filter(({ at }) => at <= progress).length)
const counted = computed(
  () => matches.value.filter((it) => it.leavesAt + FLIGHT <= progress).length,
)
</script>

<template>
  <div>
    <p v-if="view.reveal" class="count" :class="{ waiting: lifted === 0 }" data-count>
      <Said :key="counted" class="pop" :said="{ ...view.reveal.bid, count: counted }" />
    </p>
    <ol
      v-memo="[lifted]"
      class="hands"
      :class="{ few: cups.length <= 3, crowd: cups.length > 6 }"
      :style="{ '--rows': cups.length > 6 ? Math.ceil(cups.length / 2) : cups.length }"
    >
      <li v-for="({ player, hand }, nth) in cups" :key="player">
        <PlayerTag :player />
        <span v-if="nth < lifted" class="dice pop" data-lifted>
          <Die
            v-for="({ face, counts }, index) in hand"
            :key="index"
            :face
            :wild="counts === 'wild'"
            :dimmed="counts === 'no'"
          />
        </span>
        <span v-else class="dice" aria-hidden="true">
          <Die v-for="(_, index) in hand" :key="index" flat />
        </span>
      </li>
    </ol>
  </div>
</template>

<style scoped>
.count {
  --size: clamp(1em, 5vh, 3em);
  font-size: var(--size);
  line-height: 1;
}

.waiting {
  visibility: hidden;
}

.hands {
  --rows: 1;
  display: grid;
  flex: 0 1 calc(var(--rows) * 3em);
  grid-auto-columns: minmax(0, 1fr);
  grid-auto-flow: column;
  grid-template-rows: repeat(var(--rows), 1fr);
  column-gap: var(--gap);
  width: 100%;
}

li,
.dice {
  display: flex;
  gap: var(--gap-hair);
  align-items: center;
  justify-content: space-between;
}

.dice {
  --size: min(9vmin, 2.2em, 30vh / var(--rows));
  font-size: var(--size);
}

.crowd {
  --size: max(var(--phone-1), 2.4vmin);
  --tag-cup: 0.75em;
  font-size: var(--size);
  line-height: 1.1;
}

.crowd .dice {
  --size: 1em;
}

/* The last few players have room for whole names over larger dice. */
@media (min-height: 740px) {
  .few {
    flex-basis: calc(var(--rows) * 6.5em);
  }

  .few li {
    flex-direction: column;
    justify-content: center;
  }

  .few .dice {
    --size: min(14vmin, 6.5vh);
  }
}

@media (max-width: 300px) {
  .hands {
    display: block;
    flex: none;
  }

  li {
    flex-wrap: wrap;
  }

  .dice {
    --size: 1.3em;
  }
}
</style>
