<script setup lang="ts">
import Cup from '#ui/cast/Cup.vue'
import Die from '#ui/Die.vue'
import NameTag from '#ui/props/NameTag.vue'
import ShortName from '#ui/ShortName.vue'
import { useNight } from '../stores/night'

/** The first three, best first, each on a giant die that shows their place. */
defineProps<{ places: readonly { player: string; place: number; points?: string }[] }>()

const STEPS = ['gold', 'silver', 'bronze']

const night = useNight()
</script>

<template>
  <ol class="podium" :class="{ shared: places[1]?.place === 1 }">
    <li
      v-for="{ player, place, points } in places.slice(0, STEPS.length)"
      :key="player"
      :class="STEPS[place - 1]"
    >
      <Cup
        class="figure"
        :player="night.player(player)"
        :mood="place === 1 ? 'champion' : place === 2 ? 'laugh' : 'idle'"
        :gaze="place === 3 ? [-1, -0.7] : undefined"
      />
      <span class="step" aria-hidden="true" data-layout="ignore"><Die :face="place" /></span>
      <NameTag class="plate" :tone="place === 1 ? 'brass' : 'ink'">
        <ShortName data-name :name="night.player(player).name" />
        <template v-if="points" #below
          ><span class="points">{{ points }}</span></template
        >
      </NameTag>
    </li>
  </ol>
</template>

<style scoped>
.podium {
  display: flex;
  align-items: flex-end;
  justify-content: center;
}

li {
  display: flex;
  flex-direction: column;
  align-items: center;
  width: var(--step);
  animation: step-up 0.5s var(--wait) var(--pop) backwards;
}

/* The winner comes up last, and in the middle. */
.gold {
  --step: 290px;
  --size: 290px;
  --metal: var(--brass);
  --rim: var(--brass-shade);
  --wait: 0.7s;
  z-index: 1;
}

.shared .gold {
  --step: 250px;
  --size: 220px;
}

.points {
  font-size: var(--tv-1);
  line-height: 1;
}

.silver {
  --step: 240px;
  --size: 190px;
  --metal: var(--white);
  --rim: var(--dim);
  --wait: 0.4s;
}

.bronze {
  --step: 216px;
  --size: 170px;
  --metal: var(--tan);
  --rim: var(--cocoa);
  --wait: 0.15s;
}

li:nth-child(2) {
  order: -1;
}

.figure {
  position: relative;
  margin-bottom: calc(var(--size) * -0.17);
  font-size: var(--size);
}

.step {
  display: flex;
  font-size: var(--step);
}

.step > .die {
  --top: var(--metal);
  --edge: var(--rim);
}

.step :deep(.edge) {
  stroke-width: 3.5;
}

.plate {
  position: relative;
  max-width: calc(100% - 8px);
  margin-top: calc(var(--space-5) * -1);
  font-size: var(--tv-2);
}

@keyframes step-up {
  from {
    transform: translateY(120px);
    opacity: 0;
  }
}
</style>
