<script setup lang="ts">
import { computed } from 'vue'
import { specOf } from '#shared/games/index'
import type { GameMessage } from '#shared/protocol/game'
import { uiGame } from '#ui/games/index'
import { tvGame } from '../games/index'
import Zone from '../stage/Zone.vue'
import { useNight } from '../stores/night'
import type { FloorPlan } from './floor-plan'
import Gloss from './Gloss.vue'
import GotAway from './GotAway.vue'
import NamedLine from './NamedLine.vue'
import OfflineChoices from './OfflineChoices.vue'
import Opening from './Opening.vue'
import PauseCard from './PauseCard.vue'
import StandingBid from './StandingBid.vue'
import { useTurnPrompt } from './turn-prompt'

/** All that is said on the felt: the bid, what the player on turn can do, and the hints. */
const { game } = defineProps<{ game: GameMessage; plan: FloorPlan }>()

const night = useNight()
const shake = computed(() => night.room?.join?.secure ?? false)
const { ask, hints, choosing, wait } = useTurnPrompt(() => game, shake)

const tv = computed(() => tvGame(game.game))
const standing = computed(() => specOf(game.game).standing(game.public))
const said = computed(() => uiGame(game.game).history(game.public).length)
/** A ladder takes the strip, so there a hint is given in place of what it explains. */
const hintInstead = computed(() => (tv.value.Ladder ? hints.value[0] : undefined))
</script>

<template>
  <div aria-live="polite">
    <Zone :box="plan.speech" data-clearing>
      <PauseCard v-if="game.paused" />
      <StandingBid
        v-else-if="standing"
        :key="said"
        :game
        :said="standing"
        :width="plan.speech.width"
      />
      <Opening v-else :game :shake />
    </Zone>
    <Zone class="aside" :box="plan.aside">
      <component :is="tv.Tally" v-if="tv.Tally" :view="game.public" aria-live="off" />
      <template v-if="ask && game.active">
        <span class="visually-hidden">
          {{ $t('table.turn', { name: night.player(game.active).name }) }}
        </span>
        <NamedLine :message="hintInstead ?? ask" :name="night.player(game.active).name" data-ask />
      </template>
    </Zone>
    <Zone class="strip" :box="plan.strip" aria-live="off">
      <OfflineChoices v-if="choosing" :key="choosing" :player="choosing" @wait="wait" />
      <component :is="tv.Ladder" v-else-if="tv.Ladder" :view="game.public" />
      <template v-else-if="hints.length > 0">
        <Gloss v-for="hint in hints" :key="hint" :text="$t(hint)" />
      </template>
      <GotAway v-else-if="said <= 1" :game />
    </Zone>
  </div>
</template>

<style scoped>
.aside {
  gap: var(--space-1);
  justify-content: flex-start;
}

.strip {
  justify-content: flex-end;
}
</style>
