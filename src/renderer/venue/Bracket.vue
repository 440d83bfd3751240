<script setup lang="ts">
import type { TournamentView } from '#shared/protocol/tournament'
import Icon from '#ui/Icon.vue'
import PlayerName from '../parts/PlayerName.vue'
import type { BracketColumn } from './bracket'

defineProps<{ bracket: readonly BracketColumn[]; tournament: TournamentView; page: number }>()
</script>

<template>
  <ol
    class="bracket"
    :class="{ roomy: bracket.length <= 2 && bracket.every((it) => it.pages.flat().length <= 5) }"
  >
    <li
      v-for="column in bracket"
      :key="column.heat"
      class="heat"
      :class="column.heat === tournament.heat ? 'felt' : 'panel'"
      :style="{ flex: column.width }"
    >
      <h2 class="display">
        {{ column.final ? $t('play.final') : $t('play.heat', { heat: column.heat }) }}
      </h2>
      <p>{{ $t('venue.players', column.players) }}</p>
      <ul :style="{ '--lists': column.width }">
        <li
          v-for="({ match, bye }, nth) in column.pages[page % column.pages.length]"
          :key="nth"
          class="slot flex-row"
          :class="{ won: match?.winner ?? bye, last: column.final }"
        >
          <span v-if="match" class="number display brass">{{ match.table }}</span>
          <Icon v-if="bye" class="brass" name="plus" :label="$t('venue.reinstate.done')" />
          <PlayerName v-if="bye" :player="bye" short />
          <PlayerName v-else-if="match?.winner" :player="match.winner" short />
          <span v-else-if="match" class="one-line quiet">
            {{ $t(`venue.tile.${match.stage === 'done' ? 'nobody' : match.stage}`) }}
          </span>
          <span v-else class="unknown display quiet">
            {{ column.final ? $t('venue.slide.champion') : '?' }}
          </span>
        </li>
      </ul>
    </li>
  </ol>
</template>

<style scoped>
.bracket {
  display: flex;
  gap: 40px;
}

.heat {
  position: relative;
  display: grid;
  grid-template: auto auto minmax(0, 1fr) / 100%;
  min-width: 0;
  padding: 14px 16px;
  border-radius: 32px;
  font-size: 32px;
  text-align: center;
}

.heat + .heat::before {
  position: absolute;
  top: 50%;
  left: -32px;
  border: 22px solid transparent;
  border-left-color: var(--brass);
  content: '';
}

h2 {
  font-size: 44px;
}

ul {
  display: grid;
  grid-auto-rows: minmax(0, 2.3em);
  grid-template-columns: repeat(var(--lists), minmax(0, 1fr));
  gap: 6px 10px;
  align-content: center;
  margin-top: 8px;
  font-size: 36px;
}

.roomy ul {
  font-size: 60px;
}

.slot {
  gap: 12px;
  padding: 0 12px;
  border: 3px dashed var(--line);
  border-radius: 16px;
  background: var(--ink);
}

.won,
.last {
  border: 3px solid var(--brass);
}

.number {
  min-width: 1.2em;
}

.unknown {
  flex: 1;
}
</style>
