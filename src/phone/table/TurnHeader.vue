<script setup lang="ts">
import { computed } from 'vue'
import { hasVenueEvent } from '#shared/formats'
import { seatsOf } from '#shared/games/index'
import { isIn } from '#shared/games/spec'
import type { GameMessage } from '#shared/protocol/game'
import { useHub } from '#ui/connection/hub'
import { useTimeLeft } from '#ui/table-clock'
import { tint } from '#ui/tint'
import { useNames } from '../parts/names'
import { usePhoneHolder } from '../stores/phone-holder'
import LastSaid from './LastSaid.vue'
import { useSentences, type VerdictWords } from './sentences'

/** `recap` is how the last round ended, which stays up until somebody opens this one. */
const { game } = defineProps<{ game: GameMessage; recap: VerdictWords | null }>()

const HURRY_SECONDS = 5

const { room } = useHub()
const holder = usePhoneHolder()
const sentences = useSentences()
const { lookOf } = useNames()
const left = useTimeLeft(() => game)

/** Who has a shared phone. The name wraps, and is never cut. */
const cupOwner = computed(() => (holder.shared ? holder.player : undefined))
const seconds = computed(() => (left.value === null ? null : Math.ceil(left.value / 1000)))
</script>

<template>
  <div>
    <h1 v-if="cupOwner" class="whose" :style="tint(cupOwner.look.colour)">
      {{
        $t(isIn(seatsOf(game), cupOwner.id) ? 'cup.of' : 'hand-over.has', { name: cupOwner.name })
      }}
    </h1>
    <div
      v-if="!holder.outOfTurn"
      class="turn flex-row"
      :class="{ yours: holder.due?.id === game.active }"
      :style="tint(lookOf(game.active).colour)"
    >
      <h1 :key="game.active ?? ''">{{ sentences.turn(game) }}</h1>
      <span
        v-if="seconds !== null"
        role="timer"
        :class="{ hurry: seconds <= HURRY_SECONDS }"
        :aria-label="$t('play.secondsLeft', seconds)"
      >
        {{ seconds }}
      </span>
    </div>
    <LastSaid :game>
      <span v-if="recap" class="small quiet">{{ recap.sum }}<br />{{ recap.outcome }}</span>
      <span v-else class="quiet">
        <template v-if="hasVenueEvent(room)">{{ $t('play.table', game.table) }} ·</template>
        {{ $t('play.round', game.public.round) }}
      </span>
    </LastSaid>
  </div>
</template>

<style scoped>
.turn {
  gap: 0.5em;
  justify-content: center;
  min-height: 2em;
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
  line-height: 1;
  overflow-wrap: anywhere;
}

.whose {
  margin-bottom: 0.2em;
  padding: 0.25em 0.7em;
  border-radius: 1em;
  background: var(--player);
  color: var(--ink);
  line-height: 1.1;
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
</style>
