<script setup lang="ts">
import { computed } from 'vue'
import Die from '#ui/Die.vue'
import type { Match } from '#ui/games/liars-dice/count'
import type { Point } from '../../../stage/geometry'
import { traySpot, type Place } from '../../floor'
import { slotsFor, SURPLUS_WIDTH } from './slots'

const { count, matches, places, flown, decided } = defineProps<{
  /** The bid's count. */
  count: number
  matches: readonly Match[]
  places: ReadonlyMap<string, Place>
  /** How many matches have left their trays, and how many have landed. */
  flown: number
  counted: number
  flightMs: number
  /** Once it is, the wilds gather at the end and an empty slot turns red. */
  decided: boolean
}>()

const slots = computed(() => slotsFor(count))
const moved = ({ x, y }: Point): string => `translate(${x}px, ${y}px)`

const flights = computed(() => {
  const slotted = matches.slice(0, count)
  const isWild = (match: Match): boolean => match.counts === 'wild'
  const order = decided
    ? [...slotted.filter((it) => !isWild(it)), ...slotted.filter(isWild)]
    : slotted
  return matches.map((match) => {
    const { die, spots, surplus } = slots.value
    const place = places.get(match.player)
    const from =
      place && `${moved(traySpot(place, match.index, match.of))} scale(${place.dieSize / die})`
    const style = { transform: moved(spots[order.indexOf(match)] ?? surplus), '--from': from }
    return { face: match.face, wild: isWild(match), style }
  })
})
const empties = computed(() => slots.value.spots.map((spot) => ({ transform: moved(spot) })))

// A screen that opens in the middle of a reveal finds the earlier dice already in their slots.
const flownAtFirst = flown
</script>

<template>
  <div
    class="matches"
    :class="{ decided }"
    :style="{ '--die': `${slots.die}px`, '--flight': `${flightMs}ms` }"
    aria-hidden="true"
  >
    <span v-for="(style, nth) in empties" :key="nth" class="spot slot" :style />
    <template v-for="({ face, wild, style }, nth) in flights.slice(0, flown)" :key="nth">
      <span
        v-if="nth < count || nth >= counted"
        class="spot match"
        :class="{ flying: nth >= flownAtFirst }"
        :style
        data-match
      >
        <Die :face :wild />
      </span>
    </template>
    <span
      v-if="counted > count"
      class="surplus display cut"
      :style="{
        width: `${SURPLUS_WIDTH}px`,
        transform: `${moved(slots.surplus)} translate(-50%, -50%)`,
      }"
    >
      +{{ counted - count }}
    </span>
  </div>
</template>

<style scoped>
.matches {
  --die: 1px;
  --flight: 0s;
  position: absolute;
  top: 0;
  left: 0;
  z-index: 1;
  will-change: transform;
}

.spot {
  --from: none;
  position: absolute;
  top: -0.5em;
  left: -0.5em;
  display: flex;
  width: 1em;
  height: 1em;
  font-size: var(--die);
}

.slot::before {
  flex: 1;
  border: 0.06em dashed var(--quiet);
  border-radius: var(--radius-die);
  background: var(--shade);
  content: '';
  transform: scale(0.88);
}

.decided .slot::before {
  border-color: var(--red-text);
}

.match {
  transition: transform 0.3s ease-in-out;
  will-change: transform;
}

.flying {
  animation: fly var(--flight) cubic-bezier(0.4, 0, 0.3, 1);
}

.surplus {
  position: absolute;
  color: var(--true);
  font-size: var(--tv-3);
  text-align: center;
}

@keyframes fly {
  from {
    transform: var(--from);
  }
}
</style>
