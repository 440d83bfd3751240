<script setup lang="ts">
import { computed } from 'vue'
import type { GameId } from '#shared/games/index'
import Cup from '#ui/cast/Cup.vue'
import type { Mood } from '#ui/cast/moods'
import { uiGame } from '#ui/games/index'
import NameTag from '#ui/props/NameTag.vue'
import Rays from '#ui/props/Rays.vue'
import { useNight } from '../stores/night'
import type { TableSummary } from './table-summary'

/** A window on one table, whose cups are one em wide. The slot goes under what is said. */
const { summary } = defineProps<{ summary: TableSummary; game: GameId | undefined }>()

const night = useNight()

const leadMood = computed((): Mood => {
  if (summary.state === 'through') return 'champion'
  if (summary.state === 'reveal') return summary.bid ? 'accuse' : 'gasp'
  return summary.lead && night.isRattling(summary.lead) ? 'shake' : 'turn'
})
</script>

<template>
  <div class="scene" :class="`scene-${summary.state}`">
    <Rays v-if="summary.state === 'through'" />
    <Cup
      v-if="summary.lead"
      :player="night.player(summary.lead)"
      :mood="leadMood"
      :gaze="[1, 0]"
      :still="summary.state !== 'reveal' && leadMood !== 'shake'"
    />
    <div class="middle">
      <p v-if="game && summary.bid" :key="summary.bid.player" class="bubble on-light pop">
        <component :is="uiGame(game).Said" :said="summary.bid" flat />
      </p>
      <NameTag v-else class="state display" :tone="summary.state === 'through' ? 'true' : 'ink'">
        {{
          summary.state === 'playing' && summary.round
            ? $t(night.room?.rounds ? 'play.hand' : 'play.round', summary.round)
            : $t(`venue.tile.${summary.state}`)
        }}
      </NameTag>
      <slot />
    </div>
    <Cup
      v-if="summary.bid"
      :player="night.player(summary.bid.player)"
      :mood="summary.state === 'reveal' ? 'sweat' : 'smug'"
      :gaze="[-1, 0]"
      flip
      still
    />
  </div>
</template>

<style scoped>
.scene {
  --inset: 0.24em;
  --behind: radial-gradient(at 50% 0, var(--wall-lit), var(--wall) 70%);
  position: relative;
  display: flex;
  align-items: flex-end;
  min-height: 0;
  padding: 0 var(--inset);
  overflow: hidden;
  background: var(--behind);
}

/* The table's far rail, and its felt. */
.scene::before {
  content: '';
  position: absolute;
  inset: auto -12% -0.55em;
  height: 1.1em;
  border: 0.09em solid var(--wood);
  border-radius: var(--ellipse);
  background: var(--felt);
  box-shadow:
    0 0 0 3px var(--ink),
    inset 0 0 0 3px var(--ink);
  --ellipse: 50%;
}

.scene-reveal {
  --behind: linear-gradient(
    100deg,
    var(--amber),
    var(--red) 49%,
    var(--ivory) 49% 51%,
    var(--cold) 51%,
    var(--cobalt)
  );
}

.scene-through {
  --behind: radial-gradient(at 20% 50%, var(--sky), var(--cobalt) 30%, var(--cold) 80%);
}

.rays {
  color: var(--white);
  opacity: 0.1;
}

.cup {
  position: relative;
}

.middle {
  position: relative;
  display: flex;
  flex: 1;
  flex-direction: column;
  align-items: center;
  align-self: stretch;
  justify-content: space-evenly;
  min-width: 0;
}

.bubble {
  --size: 0.56em;
  position: relative;
  display: flex;
  padding: var(--gap-small) var(--space-3);
  border: var(--gap-hair) solid var(--ink);
  border-radius: var(--radius-card);
  background: var(--ivory);
  color: var(--ink);
  font-family: var(--font-display);
  font-size: var(--size);
}

.bubble::after {
  content: '';
  position: absolute;
  top: calc(50% - 8px);
  right: -11px;
  width: 16px;
  height: 16px;
  border: solid var(--ink);
  border-width: var(--gap-hair) var(--gap-hair) 0 0;
  background: var(--ivory);
  transform: rotate(45deg);
}

.state {
  --size: max(var(--tv-1), 0.42em);
  font-size: var(--size);
  line-height: 1.25;
}
</style>
