<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import { LEVELS, type Level } from '#shared/levels'
import type { Look } from '#shared/looks'
import Cup from '../../Cup.vue'
import { useWords } from '../../i18n/words'
import Tile from '../controls/Tile.vue'
import { useAdmission } from './admission'

const emit = defineEmits<{ added: [] }>()

const CUPS: Readonly<Record<Level, Omit<Look, 'call'>>> = {
  rookie: { colour: 'mint', emblem: 'leaf' },
  regular: { colour: 'amber', emblem: 'star' },
  shark: { colour: 'coral', emblem: 'crown' },
}

const { t } = useI18n()
const words = useWords()
const admit = useAdmission()

async function add(level: Level): Promise<void> {
  if (await admit({ type: 'add-bot', level })) emit('added')
}
</script>

<template>
  <div class="tiles levels">
    <Tile
      v-for="level in LEVELS"
      :key="level"
      :label="words.level(level)"
      :line="t(`host.level.${level}`)"
      @press="add(level)"
    >
      <Cup :look="CUPS[level]" />
    </Tile>
  </div>
</template>

<style scoped>
.cup {
  font-size: 3em;
}

.wide .levels {
  margin: auto 0;
  font-size: 1.25em;
}

.wide .cup {
  font-size: 7em;
}
</style>
