<script setup lang="ts">
import Cup from '#ui/cast/Cup.vue'
import { useNight } from '../stores/night'
import Headline from './Headline.vue'
import Podium from './Podium.vue'
import Theatre from './Theatre.vue'

/** The podium, with up to four things in the wings. With no `places`, `everyone` takes a bow. */
defineProps<{
  headline: string
  places: readonly { player: string; place: number; points?: string }[]
  everyone: readonly string[]
}>()

const night = useNight()
</script>

<template>
  <Theatre class="results" :festive="places.length > 0">
    <Headline class="title" :text="headline" />
    <Podium v-if="places.length > 0" class="middle" :places />
    <div v-else class="middle huddle" :class="{ few: everyone.length <= 8 }">
      <Cup v-for="player in everyone" :key="player" :player="night.player(player)" />
    </div>
    <div class="wings"><slot /></div>
    <slot name="foot" />
  </Theatre>
</template>

<style scoped>
.results {
  display: grid;
  grid-template: 130px minmax(0, 1fr) 76px / 100%;
  gap: var(--space-4);
}

.middle,
.wings {
  grid-area: 2 / 1;
}

.huddle {
  display: flex;
  flex-wrap: wrap;
  place-content: flex-end center;
  justify-self: center;
  width: 740px;
  font-size: var(--tv-5);
}

.few {
  --size: 170px;
  font-size: var(--size);
}

.wings {
  display: grid;
  grid-template: 1fr 1fr / 450px 450px;
  align-items: end;
  justify-content: space-between;
  padding: 0 var(--space-2) var(--space-4);
}
</style>
