<script setup lang="ts">
import { computed, watch } from 'vue'
import type { LiarsDiceReveal } from '#shared/games/liars-dice/view'
import type { GameMessage } from '#shared/protocol/game'
import { FLIGHT, matchesOf } from '#ui/games/liars-dice/count'
import { useSound } from '#ui/sound/sound'
import RevealFrame from '../../reveal/RevealFrame.vue'
import type { Ring } from '../../table/seat-layout'
import Bid from './Bid.vue'
import FlyingMatches from './FlyingMatches.vue'

const { game, reveal, progress } = defineProps<{
  game: GameMessage<'liars-dice'>
  reveal: LiarsDiceReveal
  progress: number
  ring: Ring
}>()

const sound = useSound()

const matches = computed(() => matchesOf(game.public))
const leftBy = (moment: number): number =>
  matches.value.filter((it) => it.leavesAt <= moment).length
const counted = computed(() => leftBy(progress - FLIGHT))

watch(counted, (count) => sound.play('count', count / reveal.bid.count))
</script>

<template>
  <RevealFrame :game :reveal :speaker="reveal.bid.player" :progress>
    <template #said><Bid :said="reveal.bid" /></template>
    <FlyingMatches
      :seats="game.public.seats"
      :ring
      :count="reveal.bid.count"
      :matches
      :flown="leftBy(progress)"
      :counted
      :flight-ms="FLIGHT * (game.clock?.total ?? 0)"
    />
    <template #suspense>
      <span class="counted brass">{{ counted }}</span>
      <span class="target">/ <Bid :said="reveal.bid" /></span>
    </template>
  </RevealFrame>
</template>

<style scoped>
.counted {
  min-width: 170px;
  text-align: right;
}

.target {
  min-width: 210px;
  margin-left: 18px;
  font-size: 60px;
  text-align: left;
}
</style>
