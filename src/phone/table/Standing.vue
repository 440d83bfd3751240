<script setup lang="ts">
import { computed } from 'vue'
import type { GameMessage } from '#shared/protocol/game'
import { useHub } from '#ui/connection/hub'
import { useTimeLeft } from '#ui/table-clock'
import { tint } from '#ui/tint'
import { phoneGame } from '../games/index'
import { useNames } from '../parts/names'
import { useHolder } from '../stores/holder'
import { lastSaid, useTableTalk } from './talk'

const { game } = defineProps<{ game: GameMessage }>()

const HURRY_SECONDS = 5

const { room } = useHub()
const holder = useHolder()
const talk = useTableTalk()
const { nameOf, lookOf } = useNames()
const left = useTimeLeft(() => game)

const said = computed(() => lastSaid(game))
const seconds = computed(() => (left.value === null ? null : Math.ceil(left.value / 1000)))
</script>

<template>
  <div>
    <div
      class="turn"
      :class="{ yours: holder.due?.id === game.active }"
      :style="tint(lookOf(game.active).colour)"
    >
      <h1 :key="game.active ?? ''" class="one-line">{{ talk.turn(game) }}</h1>
      <span
        v-if="seconds !== null"
        role="timer"
        :class="{ hurry: seconds <= HURRY_SECONDS }"
        :aria-label="$t('table.seconds', seconds)"
      >
        {{ seconds }}
      </span>
    </div>
    <p v-if="said" :key="JSON.stringify(said)" class="said pop">
      <span class="one-line">{{ $t('table.says', { name: nameOf(said.player) }) }}</span>
      <component :is="phoneGame(game.game).Said" class="figure" :said />
    </p>
    <p v-else class="said quiet">
      <span v-if="room?.tournament">{{ $t('night.table', { table: game.table }) }} ·</span>
      {{ $t('table.round', { round: game.public.round }) }}
    </p>
  </div>
</template>

<style scoped>
.turn,
.said {
  display: flex;
  gap: 0.5em;
  align-items: center;
  justify-content: center;
}

.turn {
  height: 2em;
  padding: 0 0.7em;
  border: 2px solid var(--player);
  border-radius: 1em;
}

.yours {
  border-color: var(--brass);
  background: var(--brass);
  color: var(--ink);
}

h1 {
  font-size: 1.1em;
  font-weight: 900;
}

[role='timer'] {
  flex: none;
  width: 1.9em;
  border-radius: 1em;
  background: var(--ink);
  color: var(--ivory);
}

[role='timer'].hurry {
  background: var(--red);
  color: #fff;
}

.said {
  height: 2.5em;
  margin-top: 0.3em;
}

.figure {
  font-size: 2em;
}
</style>
