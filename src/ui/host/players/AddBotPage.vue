<script setup lang="ts">
import { LEVELS, type Level } from '#shared/levels'
import type { Colour } from '#shared/looks'
import Cup from '../../cast/Cup.vue'
import type { Mood } from '../../cast/moods'
import { useWords } from '../../i18n/words'
import Tile from '../../kit/Tile.vue'
import { useAddPlayer } from './add-remove'

const emit = defineEmits<{ added: [] }>()

const ROBOTS: Readonly<Record<Level, { colour: Colour; mood: Mood }>> = {
  rookie: { colour: 'mint', mood: 'laugh' },
  regular: { colour: 'amber', mood: 'idle' },
  shark: { colour: 'coral', mood: 'smug' },
}

const words = useWords()
const addPlayer = useAddPlayer()

async function add(level: Level): Promise<void> {
  if (await addPlayer({ type: 'add-bot', level })) emit('added')
}
</script>

<template>
  <div class="tiles">
    <Tile
      v-for="level in LEVELS"
      :key="level"
      :label="words.level(level)"
      :line="$t(`set-up.level.${level}`)"
      @press="add(level)"
    >
      <Cup
        :player="{ look: { colour: ROBOTS[level].colour, emblem: 'circle' }, level }"
        :mood="ROBOTS[level].mood"
      />
    </Tile>
  </div>
</template>

<style scoped>
.tiles {
  flex: 1;
}

.scale-tv .tiles > .tile {
  justify-content: center;
  font-size: var(--text-title);
}

.scale-tv .tiles .cup {
  font-size: calc(var(--picture) * 1.4);
}

.cup {
  font-size: var(--picture);
}
</style>
