<script setup lang="ts">
import { computed } from 'vue'
import { GAME_IDS } from '#shared/games/index'
import Cup from '#ui/cast/Cup.vue'
import { useHub } from '#ui/connection/hub'
import Die from '#ui/Die.vue'
import { uiGame } from '#ui/games/index'
import { useWords } from '#ui/i18n/words'
import Button from '#ui/kit/Button.vue'
import Tile from '#ui/kit/Tile.vue'
import PracticeButton from '../../phone/coach/PracticeButton.vue'
import { HOUSE_LOOK } from '../../phone/parts/house-look'
import Portrait from '../../phone/parts/Portrait.vue'
import { useOwnPlayers } from '../../phone/stores/own-players'
import { useSheets } from '../../phone/stores/sheets'
import { useNight } from '../stores/night'
import { useOffline } from '../stores/offline'
import { usePlace } from '../stores/place'
import { useTable } from '../stores/table'

const hub = useHub()
const words = useWords()
const own = useOwnPlayers()
const sheets = useSheets()
const night = useNight()
const offline = useOffline()
const place = usePlace()
const table = useTable()

const robots = computed(() => hub.room.value?.players.filter(({ bot }) => bot) ?? [])

function setUp(): void {
  void hub.send({ type: 'lobby' })
  place.go('table')
}

/** The robots of someone who played alone make way for friends. */
function withFriends(): void {
  const players = own.players.length > 1 ? [] : robots.value.map(({ id }) => id)
  for (const player of players) void hub.send({ type: 'remove', player })
  setUp()
}

/** The phone's owner is taken to have sat down first. */
function alone(): void {
  for (const { id } of own.players.slice(1)) void hub.send({ type: 'leave', player: id })
  if (robots.value.length === 0) void hub.send({ type: 'add-bot', level: 'regular' })
  setUp()
}
</script>

<template>
  <div class="screen spread">
    <div class="middle">
      <Portrait :player="{ look: HOUSE_LOOK }" mood="laugh" />
      <h1 class="display title brass cut">Rattlecup</h1>
    </div>
    <div class="controls">
      <Tile
        v-if="table.live"
        kind="primary"
        icon="play"
        :label="$t('pocket.resume')"
        :line="`${words.game(table.live.game)} · ${$t('play.round', table.live.public.round)}`"
        @press="place.go('table')"
      />
      <template v-else>
        <Tile :label="$t('pocket.pass')" :line="$t('pocket.pass-line')" @press="withFriends">
          <Cup :player="{ look: { colour: 'sky', emblem: 'star' } }" still />
          <Cup :player="{ look: { colour: 'lime', emblem: 'heart' } }" still />
        </Tile>
        <Tile :label="$t('pocket.alone')" :line="$t('pocket.alone-line')" @press="alone">
          <Cup :player="{ look: { colour: 'amber', emblem: 'circle' }, level: 'regular' }" still />
        </Tile>
      </template>
      <div class="bare felt" role="group" aria-labelledby="bare">
        <h2 id="bare" class="display">{{ $t('pocket.bare') }}</h2>
        <Button v-for="game in GAME_IDS" :key="game" @click="place.go(game)">
          <span aria-hidden="true">
            <Die v-for="(face, nth) in uiGame(game).faces" :key="nth" :face />
          </span>
          {{ words.game(game) }}
        </Button>
      </div>
      <PracticeButton small />
      <p v-if="!night.saving" class="caption">{{ $t('pocket.not-saving') }}</p>
      <Button kind="plain" small class="keeping" @click="sheets.open({ name: 'keep' })">
        {{ $t(`pocket.keeping.${offline.keeping}`) }}
      </Button>
    </div>
  </div>
</template>

<style scoped>
.screen.spread {
  row-gap: 0;
}

.screen > .middle {
  gap: 0;
  padding-top: 0;
}

.portrait {
  min-height: 0;
  max-height: 18em;
}

.controls > * {
  flex: none;
}

.tile .cup {
  --size: 1.45em;
  font-size: var(--size);
}

.tile.primary {
  --text-quiet: var(--ink);
}

.bare {
  --control: var(--felt-dark);
  --control-edge: var(--ink);
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: var(--gap-small) var(--gap);
  padding: var(--gap-small) var(--gap) var(--gap-large);
  border: var(--stroke) solid var(--ink);
  border-radius: var(--radius);
}

h2 {
  grid-column: 1 / -1;
}

.bare > button {
  flex-direction: column;
  gap: var(--gap-hair);
  padding: var(--gap-small);
}

.keeping {
  font-family: var(--font-text);
  text-decoration: underline;
}

@media (max-height: 540px) {
  .screen > .controls {
    gap: var(--gap-small);
    justify-content: flex-start;
  }

  .tile {
    padding-block: var(--gap-hair);
  }

  .tile :deep(.caption) {
    display: none;
  }
}
</style>
