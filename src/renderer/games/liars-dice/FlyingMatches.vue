<script setup lang="ts">
import { computed } from 'vue'
import type { DiceSeat } from '#shared/games/liars-dice/view'
import Die from '#ui/Die.vue'
import type { Match } from '#ui/games/liars-dice/count'
import type { Point } from '../../stage/size'
import { EVIDENCE, traySpot, type Ring } from '../../table/seat-layout'
import { slotsFor } from './match-slots'

const props = defineProps<{
  seats: readonly DiceSeat[]
  ring: Ring
  /** The bid's count. */
  count: number
  matches: readonly Match[]
  /** How many matches have left their trays, and how many have landed. */
  flown: number
  counted: number
  flightMs: number
}>()

const slots = computed(() => slotsFor(props.count))

function placed({ x, y }: Point): Record<string, string> {
  return { left: `${x}px`, top: `${y}px` }
}

const flights = computed(() =>
  props.matches.map((match, nth) => {
    const { size, places } = props.ring
    const seat = places[props.seats.findIndex((each) => each.player === match.player)] ?? EVIDENCE
    const from = traySpot(size, seat, match.index, match.of)
    const to = slots.value.spots[nth] ?? slots.value.surplus
    const offset = `${from.x - EVIDENCE.x - to.x}px, ${from.y - EVIDENCE.y - to.y}px`
    const style = {
      ...placed(to),
      '--from': `translate(${offset}) scale(${size.die / slots.value.die})`,
    }
    return { face: match.face, wild: match.counts === 'wild', style }
  }),
)

// A screen that opens in the middle of a reveal finds the earlier dice already in their slots.
const flownAtFirst = props.flown
</script>

<template>
  <div
    class="matches"
    :style="{ fontSize: `${slots.die}px`, '--flight': `${flightMs}ms` }"
    aria-hidden="true"
  >
    <span v-for="(spot, nth) in slots.spots" :key="nth" class="spot slot" :style="placed(spot)" />
    <template v-for="(flight, nth) in flights.slice(0, flown)" :key="nth">
      <span
        v-if="nth < count || nth >= counted"
        class="spot"
        :class="{ flying: nth >= flownAtFirst }"
        :style="flight.style"
        data-match
      >
        <Die :face="flight.face" :wild="flight.wild" />
      </span>
    </template>
    <span v-if="counted > count" class="surplus display" :style="placed(slots.surplus)">
      +{{ counted - count }}
    </span>
  </div>
</template>

<style scoped>
.matches {
  position: absolute;
  top: 50%;
  left: 50%;
}

.spot {
  position: absolute;
  display: flex;
  width: 1em;
  height: 1em;
  margin: -0.5em;
}

.slot {
  border: 3px dashed rgba(251, 244, 226, 0.6);
  border-radius: 22%;
  background: rgba(0, 0, 0, 0.22);
  transform: scale(0.94);
}

.flying {
  animation: fly var(--flight) cubic-bezier(0.4, 0, 0.3, 1);
}

.surplus {
  position: absolute;
  width: 96px;
  margin: -34px -48px;
  border-radius: 34px;
  background: var(--ink);
  color: var(--brass);
  font-size: 40px;
  line-height: 68px;
}

@keyframes fly {
  from {
    transform: var(--from);
  }
}
</style>
