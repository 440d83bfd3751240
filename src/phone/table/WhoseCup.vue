<script setup lang="ts">
import { seatsOf } from '#shared/games/index'
import { isIn } from '#shared/games/spec'
import type { GameMessage } from '#shared/protocol/game'
import type { PlayerView } from '#shared/protocol/room'
import { tint } from '#ui/tint'

/** Names the player who has a shared phone. The name wraps, and is never cut. */
defineProps<{ game: GameMessage; player: PlayerView }>()
</script>

<template>
  <h1 class="whose" :style="tint(player.look.colour)">
    {{
      $t(isIn(seatsOf(game), player.id) ? 'cup.of' : 'hand-over.has', {
        name: player.name,
      })
    }}
  </h1>
</template>

<style scoped>
.whose {
  margin-bottom: 0.2em;
  padding: 0.25em 0.7em;
  border-radius: 1em;
  background: var(--player);
  color: var(--ink);
  font-size: 1.1em;
  font-weight: 900;
  line-height: 1.1;
  overflow-wrap: anywhere;
}
</style>
