<script setup lang="ts">
import type { PlayerView } from '#shared/protocol/room'
import Icon from '#ui/Icon.vue'
import Cup from '#ui/Cup.vue'
import ShortName from '#ui/ShortName.vue'
import { useWords } from '#ui/i18n/words'
import { tint } from '#ui/tint'
import { useNight } from '../stores/night'
import { useSheets } from '../stores/sheets'

/** `place` is their turn in a seating by tapping. `inline` puts the cup beside the name. */
defineProps<{ player: PlayerView; place?: number; inline: boolean }>()

const words = useWords()
const night = useNight()
const sheets = useSheets()
</script>

<template>
  <component
    :is="night.hosting ? 'button' : 'div'"
    class="guest flex-row"
    :class="{ inline }"
    :style="tint(player.look.colour)"
    @click="night.hosting && sheets.open({ name: 'player', player: player.id })"
  >
    <Cup
      class="guest-cup"
      :look="player.look"
      :state="night.isRattling(player.id) ? 'rattling' : 'slam'"
    />
    <span class="chip" :class="{ 'on-turn': place }">
      <span v-if="place">{{ place }}</span>
      <ShortName data-name :name="player.name" />
      <Icon v-if="player.level" name="robot" :label="words.level(player.level)" />
      <Icon
        v-else-if="!player.online"
        class="alert"
        name="offline"
        :label="$t('host.status.offline')"
      />
    </span>
  </component>
</template>

<style scoped>
.guest {
  flex-direction: column;
  gap: 2px;
  max-width: 100%;
  border-radius: 26px;
}

button.guest:hover .chip:not(.on-turn) {
  background: var(--wood-dark);
}

.inline {
  flex-direction: row;
  justify-self: start;
}

.guest-cup {
  font-size: var(--cup);
}

.chip {
  display: flex;
  gap: 8px;
  align-items: center;
  padding: 0.08em 0.45em;
  font-size: var(--name);
}
</style>
