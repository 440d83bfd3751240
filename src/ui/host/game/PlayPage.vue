<script setup lang="ts">
import { useWords } from '../../i18n/words'
import Tile from '../../kit/Tile.vue'
import { useEndCommands } from '../end-commands'
import { useHost } from '../host'
import PaceSettings from '../room/PaceSettings.vue'
import PauseTile from './PauseTile.vue'

const words = useWords()
const { liveGame: game, run, done } = useHost()
const { endGame } = useEndCommands()

async function skip(table: number): Promise<void> {
  if (await run({ type: 'skip', table })) done()
}

async function end(table: number): Promise<void> {
  if (await endGame(table)) done()
}
</script>

<template>
  <h2 v-if="game" class="display heading">
    {{ $t('host.now-playing', { game: words.game(game.game), round: game.public.round }) }}
  </h2>
  <div class="tiles">
    <PauseTile />
    <template v-if="game">
      <Tile
        icon="skip"
        :label="$t('host.skip.name')"
        :line="$t('host.skip.line')"
        :unavailable="game.phase !== 'reveal'"
        @press="skip(game.table)"
      />
      <Tile
        icon="flag"
        danger
        :label="$t('host.end.name')"
        :line="$t('host.end.line')"
        @press="end(game.table)"
      />
    </template>
  </div>
  <PaceSettings />
</template>
