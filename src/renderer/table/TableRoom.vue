<script setup lang="ts">
import { computed } from 'vue'
import FeltTable from '#ui/props/FeltTable.vue'
import Spot from '#ui/props/Spot.vue'
import Shelf from '../scenery/Shelf.vue'
import Wall from '../scenery/Wall.vue'
import type { FloorPlan } from './floor-plan'
import Lamp from './Lamp.vue'

const RAILS = {
  roomy: { top: 262, rx: 1400, ry: 600 },
  snug: { top: 226, rx: 2400, ry: 700 },
  crowded: { top: 208, rx: 3400, ry: 760 },
}

/**
 * The bar and its table. The lamp swings each time that the `turn` passes to another player.
 * `unlit` leaves its place to a bell.
 */
const { plan, turn } = defineProps<{ plan: FloorPlan; turn: string | null; unlit?: boolean }>()

/** Its beam is the dearest thing to move, so over a crowd, whose cups all travel, it hangs still. */
const swing = computed(() => (plan.density === 'crowded' ? '' : (turn ?? '')))
</script>

<template>
  <Wall class="bar">
    <template v-if="plan.density === 'roomy'">
      <Shelf :x="-10" :y="280" :width="300" :first="2" />
      <Shelf :x="1640" :y="310" :width="290" :first="5" />
    </template>
    <FeltTable
      v-bind="RAILS[plan.density === 'ring' ? 'crowded' : plan.density]"
      :light="plan.turn.x + 120"
    />
    <div
      class="pool"
      :style="{
        left: `${plan.turn.x}px`,
        top: `${plan.turn.y}px`,
        fontSize: `${plan.turn.size}px`,
      }"
    >
      <Spot />
    </div>
    <Lamp v-if="!unlit" :key="swing" :on="plan.turn" />
  </Wall>
</template>

<style scoped>
.bar {
  --lamp: 40% 24%;
}

.pool {
  position: absolute;
  transform: translate(-0.5em, -1.37em);
}
</style>
