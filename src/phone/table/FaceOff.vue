<script setup lang="ts">
import { computed } from 'vue'
import type { GameMessage } from '#shared/protocol/game'
import Cup from '#ui/cast/Cup.vue'
import type { Mood } from '#ui/cast/moods'
import { lastSaid, uiGame } from '#ui/games/index'
import ShortName from '#ui/ShortName.vue'
import { useNames } from '../parts/names'

/** Who has called whom out. The cups learn how it went only once it is `told`. */
const { game, told } = defineProps<{ game: GameMessage; shout: string; told: boolean }>()

const { nameOf, cupOf } = useNames()
const said = computed(() => lastSaid(game))
const caller = computed(() => game.public.reveal?.caller ?? '')

function moodOf(player: string, waiting: Mood): Mood {
  if (!told) return waiting
  return game.public.reveal?.losers.includes(player) ? 'busted' : 'smug'
}
</script>

<template>
  <div class="face-off">
    <h1 class="side caller">
      <Cup :player="cupOf(caller)" :mood="moodOf(caller, 'accuse')" :gaze="[1, 0]" />
      <ShortName :name="nameOf(caller)" />
      {{ ' ' }}
      <span class="display word pop">{{ shout }}</span>
    </h1>
    <p v-if="said" class="side accused" data-standing>
      <Cup :player="cupOf(said.player)" :mood="moodOf(said.player, 'sweat')" :gaze="[-1, 0]" flip />
      <ShortName :name="nameOf(said.player)" />
      <component :is="uiGame(game.game).Said" class="display word" :said flat />
    </p>
  </div>
</template>

<style scoped>
.face-off {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  border: var(--stroke) solid var(--ink);
  border-radius: var(--radius-card);
  background: linear-gradient(
    98deg,
    var(--red-shade) 49.4%,
    var(--ink) 49.6% 50.4%,
    var(--cold) 50.6%
  );
  box-shadow: var(--drop);
}

.side {
  display: flex;
  flex-direction: column;
  align-items: center;
  padding: var(--space-1) var(--space-2);
  font-size: var(--text-small);
}

.cup {
  --size: clamp(28px, 17vh - 64px, 100px);
  font-size: var(--size);
}

.word {
  --size: clamp(var(--phone-2), 3vh, var(--text-heading));
  margin: auto;
  font-size: var(--size);
  overflow-wrap: anywhere;
}
</style>
