<script setup lang="ts">
import { computed } from 'vue'
import type { GameMessage } from '#shared/protocol/game'
import { lastSaid, uiGame } from '#ui/games/index'
import { phoneGame } from '../games/index'
import { useNames } from '../parts/names'
import Recap from './Recap.vue'
import SaysBubble from './SaysBubble.vue'

/** The standing bid or claim, or before the opening, how the last round ended. */
const { game } = defineProps<{ game: GameMessage; tall?: boolean }>()

const { nameOf, cupOf } = useNames()
const said = computed(() => lastSaid(game))
</script>

<template>
  <SaysBubble
    v-if="said"
    :key="JSON.stringify(said)"
    :speaker="cupOf(said.player)"
    :caption="$t(phoneGame(game.game).says, { name: nameOf(said.player) })"
    :tall
    :class="game.game"
    data-standing
  >
    <component :is="uiGame(game.game).Said" :said />
  </SaysBubble>
  <Recap v-else />
</template>

<style scoped>
/* "Bash 3" and its dice are wider than any bid. */
.says.bash {
  --widest: 9vw;
}
</style>
