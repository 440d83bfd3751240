<script setup lang="ts">
import { computed } from 'vue'
import Cup from '#ui/cast/Cup.vue'
import { useHub } from '#ui/connection/hub'
import ShortName from '#ui/ShortName.vue'
import CheckedIn from '#ui/venue/CheckedIn.vue'

/** More than this have no room for their names. */
const NAMED = 5

/** Who else is drawn at a table, each with a tick once they are there. */
const { table } = defineProps<{ table: number }>()

const { room } = useHub()
const mates = computed(
  () =>
    room.value?.players.filter(
      (player) =>
        player.table === table && player.entry !== 'out' && !room.value?.yours.includes(player.id),
    ) ?? [],
)
</script>

<template>
  <ul v-if="mates.length > 0" class="mates" :class="{ crowded: mates.length > NAMED }">
    <li v-for="player in mates" :key="player.id">
      <span class="figure" data-layout="ignore">
        <Cup :player :mood="player.entry === 'seated' ? 'laugh' : 'idle'" still />
        <CheckedIn v-if="player.entry === 'seated'" class="tick" :label="$t('night.here')" />
      </span>
      <ShortName :class="{ 'visually-hidden': mates.length > NAMED }" :name="player.name" />
    </li>
  </ul>
</template>

<style scoped>
.mates {
  --size: min(52px, 5.5vh, 12vw);
  display: flex;
  justify-content: center;
  font-size: var(--text-small);
}

li {
  display: flex;
  flex: 0 1 6em;
  flex-direction: column;
  align-items: center;
  min-width: 0;
  padding: 0 var(--gap-hair);
}

.crowded {
  --size: min(34px, 3.5vh, 7.5vw);
  flex-wrap: wrap;
}

.crowded li {
  flex: 1 0 10%;
  max-width: 14%;
}

.figure {
  position: relative;
}

.cup {
  font-size: var(--size);
}

.tick {
  position: absolute;
  right: -0.35em;
  bottom: 0;
}

@media (max-height: 540px) {
  .mates {
    display: none;
  }
}
</style>
