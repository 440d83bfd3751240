<script setup lang="ts">
import { computed } from 'vue'
import type { GameMessage } from '#shared/protocol/game'
import Cup from '#ui/cast/Cup.vue'
import { signed } from '#ui/rounds/words'
import ShortName from '#ui/ShortName.vue'
import { useNight } from '../stores/night'
import { paginate } from '../venue/slideshow'

const ACROSS = 12

/** Who leads at each table. In a large room it shows those near the `featured` one. */
const { live, featured } = defineProps<{
  live: readonly GameMessage[]
  featured: number | undefined
}>()

const night = useNight()

const tables = computed(() => {
  const pages = paginate(live, ACROSS)
  const page = pages.find((games) => games.some(({ table }) => table === featured)) ?? pages[0]
  return (page ?? []).map(({ table, public: view }) => {
    const chipsOf = (player: string): number => view.chips?.[player] ?? 0
    const seats = view.seats.map(({ player }) => player).sort((a, b) => chipsOf(b) - chipsOf(a))
    const [first = '', last = ''] = [seats[0], seats[seats.length - 1]]
    return {
      table,
      leader: night.player(first),
      chips: chipsOf(first),
      level: chipsOf(first) === chipsOf(last),
    }
  })
})
</script>

<template>
  <ul>
    <li v-for="{ table, leader, chips, level } in tables" :key="table">
      <span class="pile">
        <span class="chip" :class="{ level }">{{ level ? 0 : signed(chips) }}</span>
        <Cup v-if="!level" :player="leader" mood="smug" still />
      </span>
      <span class="table" :class="{ featured: table === featured }">{{
        $t('play.table', table)
      }}</span>
      <span v-if="level" class="quiet">{{ $t('show.level') }}</span>
      <ShortName v-else class="quiet" :name="leader.name" />
    </li>
  </ul>
</template>

<style scoped>
ul {
  display: flex;
  justify-content: space-evenly;
  font-size: var(--tv-1);
}

li {
  display: flex;
  flex: 0 1 220px;
  flex-direction: column;
  align-items: center;
  min-width: 0;
  padding: 0 var(--space-1);
  white-space: nowrap;
}

li > * {
  max-width: 100%;
}

.pile {
  display: flex;
  align-items: flex-end;
  height: 84px;
}

.cup {
  font-size: var(--tv-4);
}

.chip {
  display: grid;
  place-content: center;
  min-width: 58px;
  height: 58px;
  border: var(--gap-tight) dashed var(--felt-dark);
  border-radius: var(--radius-speech);
  background: var(--true);
  color: var(--ink);
}

.level {
  background: var(--paper);
}

.table {
  padding: 0 var(--space-1);
  border-radius: var(--radius-tag);
}

.featured {
  background: var(--brass);
  color: var(--ink);
}
</style>
