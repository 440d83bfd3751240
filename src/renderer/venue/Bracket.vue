<script setup lang="ts">
import type { TournamentView } from '#shared/protocol/tournament'
import Cup from '#ui/cast/Cup.vue'
import Icon from '#ui/Icon.vue'
import ShortName from '#ui/ShortName.vue'
import { useNight } from '../stores/night'
import type { BracketColumn } from './bracket'

defineProps<{ bracket: readonly BracketColumn[]; tournament: TournamentView; page: number }>()

const night = useNight()
</script>

<template>
  <ol
    class="bracket"
    :class="{ roomy: bracket.length <= 2 && bracket.every((it) => it.pages.flat().length <= 5) }"
  >
    <li
      v-for="column in bracket"
      :key="column.heat"
      class="heat chalkboard"
      :class="{ now: column.heat === tournament.heat }"
      :style="{ flex: column.width }"
    >
      <div class="chapter">
        <h2 class="display" :class="{ brass: column.heat === tournament.heat }">
          {{ column.final ? $t('play.final') : $t('play.heat', { heat: column.heat }) }}
        </h2>
        <p class="quiet">{{ $t('venue.players', column.players) }}</p>
      </div>
      <p v-if="column.pages.length === 0" class="prize display brass">
        <Icon class="crown" name="crown" />{{ $t('venue.slide.champion') }}
      </p>
      <ul v-else :style="{ '--lists': column.width }">
        <li
          v-for="({ match, through }, nth) in column.pages[page % column.pages.length]"
          :key="nth"
          class="slot"
        >
          <span v-if="match" class="number display brass">{{ match.table }}</span>
          <Icon v-else-if="through" class="brass" name="plus" :label="$t('venue.reinstate.done')" />
          <template v-if="through">
            <Cup :player="night.player(through)" mood="smug" still />
            <ShortName data-name :name="night.player(through).name" />
          </template>
          <span v-else-if="match" class="one-line quiet">
            {{ $t(`venue.tile.${match.stage === 'done' ? 'nobody' : match.stage}`) }}
          </span>
          <span v-else class="unknown display quiet">?</span>
        </li>
      </ul>
    </li>
  </ol>
</template>

<style scoped>
.bracket {
  display: flex;
  gap: var(--space-7);
  padding: var(--stroke);
}

.heat {
  position: relative;
  display: grid;
  grid-template: auto minmax(0, 1fr) / 100%;
  min-width: 0;
  padding: var(--space-3) var(--gap);
}

.now {
  border-color: var(--brass);
}

.heat + .heat::before {
  content: '';
  position: absolute;
  top: calc(50% - 26px);
  left: -52px;
  border: 26px solid transparent;
  border-left-color: var(--brass);
}

.chapter {
  text-align: center;
}

h2 {
  font-size: var(--tv-3);
}

ul {
  --lists: 1;
  display: grid;
  grid-auto-rows: minmax(0, 2.1em);
  grid-template-columns: repeat(var(--lists), minmax(0, 1fr));
  gap: 0 var(--gap-large);
  align-content: center;
  font-size: var(--tv-2);
}

.roomy ul {
  font-size: var(--tv-4);
}

.slot {
  display: flex;
  gap: var(--space-3);
  align-items: center;
  border-bottom: 3px dashed var(--dim-shade);
}

.number {
  flex: none;
  min-width: 1.3em;
  text-align: center;
}

.unknown {
  flex: 1;
  text-align: center;
}

.prize {
  display: grid;
  place-content: center;
  justify-items: center;
  font-size: var(--tv-3);
}

.crown {
  --weight: 1;
  color: var(--ink);
  fill: var(--brass);
  font-size: var(--tv-7);
}
</style>
