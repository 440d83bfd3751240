<script setup lang="ts">
import { LEVELS, type Level } from '#shared/levels'
import type { Look } from '#shared/looks'
import Cup from '../../Cup.vue'
import { useWords } from '../../i18n/words'
import Tile from '../../kit/Tile.vue'
import { useAddPlayer } from './add-remove'

const emit = defineEmits<{ added: [] }>()

const CUPS: Readonly<Record<Level, Omit<Look, 'call'>>> = {
  rookie: { colour: 'mint', emblem: 'leaf' },
  regular: { colour: 'amber', emblem: 'star' },
  shark: { colour: 'coral', emblem: 'crown' },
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
      :line="$t(`host.level.${level}`)"
      @press="add(level)"
    >
      <Cup :look="CUPS[level]" />
    </Tile>
  </div>
</template>

<style scoped>
.tiles {
  margin: auto 0;
}

.cup {
  font-size: var(--picture);
}
</style>
