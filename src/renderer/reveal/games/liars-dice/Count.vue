<script setup lang="ts">
import { computed, watch } from 'vue'
import type { LiarsDiceReveal, LiarsDiceView } from '#shared/games/liars-dice/view'
import { REVEAL_BEATS } from '#shared/pace'
import { FLIGHT, matchesOf } from '#ui/games/liars-dice/count'
import { useSound } from '#ui/sound/sound'
import { placesOn } from '../../duel'
import type { Floor } from '../../floor'
import FlyingMatches from './FlyingMatches.vue'
import Sum from './Sum.vue'

/** The bid's slots, filling as the cups lift, and their sum. */
const { view, reveal, floor, progress } = defineProps<{
  view: LiarsDiceView
  reveal: LiarsDiceReveal
  floor: Floor
  progress: number
  length: number
}>()

const sound = useSound()

const matches = computed(() => matchesOf(view))
const places = computed(() =>
  placesOn(floor, view, { caller: reveal.caller, speaker: reveal.bid.player }),
)
const leftBy = (moment: number): number =>
  matches.value.filter(({ leavesAt }) => leavesAt <= moment).length
const counted = computed(() => leftBy(progress - FLIGHT))
const wilds = computed(
  () => matches.value.slice(0, counted.value).filter(({ counts }) => counts === 'wild').length,
)
const decided = computed(() => progress >= REVEAL_BEATS.verdict)

watch(counted, (count) => sound.play('count', count / reveal.bid.count))
</script>

<template>
  <div>
    <FlyingMatches
      :count="reveal.bid.count"
      :matches
      :places
      :flown="leftBy(progress)"
      :counted
      :flight-ms="FLIGHT * length"
      :decided
    />
    <Sum :bid="reveal.bid" :counted :wilds :decided />
  </div>
</template>
