<script setup lang="ts">
import { computed } from 'vue'
import { withDice } from '#shared/games/liars-dice/seats'
import type { LiarsDiceView } from '#shared/games/liars-dice/view'
import Die from '#ui/Die.vue'
import { FLIGHT, liftAt, matchesOf, shownHand } from '#ui/games/liars-dice/count'
import PlayerTag from '../../parts/PlayerTag.vue'
import Bid from './Bid.vue'

const { view, progress } = defineProps<{ view: LiarsDiceView; progress: number }>()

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
      <Bid :key="counted" class="pop" :said="{ count: counted, face: view.reveal.bid.face }" />
    </p>
    <ol
      v-memo="[lifted]"
      class="hands"
      :class="{ crowd: cups.length > 6 }"
      :style="{ '--rows': cups.length > 6 ? Math.ceil(cups.length / 2) : cups.length }"
    >
      <li v-for="({ player, hand }, nth) in cups" :key="player" class="flex-row">
        <PlayerTag :player />
        <span v-if="nth < lifted" class="dice pop flex-row" data-lifted>
          <Die
            v-for="({ face, counts }, index) in hand"
            :key="index"
            :face
            :wild="counts === 'wild'"
            :dimmed="counts === 'no'"
          />
        </span>
        <span v-else class="dice flex-row" aria-hidden="true">
          <Die v-for="(_, index) in hand" :key="index" empty />
        </span>
      </li>
    </ol>
  </div>
</template>

<style scoped>
.count {
  font-size: clamp(1em, 5.5vh, 3em);
  line-height: 1;
}

.waiting {
  visibility: hidden;
}

.hands {
  display: grid;
  flex: 0 1 calc(var(--rows) * 3em);
  grid-auto-columns: minmax(0, 1fr);
  grid-auto-flow: column;
  grid-template-rows: repeat(var(--rows), 1fr);
  column-gap: 0.5em;
  width: 100%;
}

li,
.dice {
  gap: 0.1em;
  justify-content: space-between;
}

.dice {
  font-size: min(9.5vmin, 2.2em, 36vh / var(--rows));
}

.crowd {
  font-size: max(14px, 3.9vmin);
  line-height: 1.1;
}

.crowd .dice {
  font-size: 1em;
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
    font-size: 1.3em;
  }
}
</style>
