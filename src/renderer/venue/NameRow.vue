<script setup lang="ts">
import type { PlayerView } from '#shared/protocol/room'
import Cup from '#ui/Cup.vue'
import Icon from '#ui/Icon.vue'
import ShortName from '#ui/ShortName.vue'

/** While their table is `seating`, a player's cup turns to a tick when they check in. */
defineProps<{ player: PlayerView; seating: boolean }>()
</script>

<template>
  <li class="name-row flex-row">
    <Icon
      v-if="seating && player.entry === 'seated'"
      class="here pop"
      name="tick"
      :label="$t('venue.here')"
    />
    <Cup v-else class="called" :look="player.look" />
    <ShortName class="who" data-name :name="player.name" />
    <slot />
  </li>
</template>

<style scoped>
.name-row {
  gap: 0.25em;
}

.here,
.called {
  font-size: 1.2em;
}

.here {
  --weight: 4;

  color: var(--green-text);
}

.who {
  flex: 1;
  text-align: left;
}
</style>
