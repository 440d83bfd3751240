<script setup lang="ts">
import { computed } from 'vue'
import type { PlayerView } from '#shared/protocol/room'
import Cup from '#ui/cast/Cup.vue'
import ShortName from '#ui/ShortName.vue'
import CheckedIn from '#ui/venue/CheckedIn.vue'

/** A guest in the draw, with the slot as its stub. It is ticked and dimmed when they check in. */
const { player } = defineProps<{ player: PlayerView }>()

const here = computed(() => player.entry === 'seated')
</script>

<template>
  <li class="ticket" :class="{ here }">
    <Cup class="holder" :player :mood="here ? 'laugh' : 'idle'" :gaze="[1, 0]" still />
    <ShortName class="who" data-name :name="player.name" />
    <CheckedIn v-if="here" class="tick" :label="$t('venue.here')" />
    <span v-if="$slots.default" class="stub display"><slot /></span>
  </li>
</template>

<style scoped>
.ticket {
  position: relative;
  display: flex;
  gap: var(--gap-small);
  align-items: center;
  min-height: 0;
  padding-left: var(--space-3);
  border: var(--gap-hair) solid var(--ink);
  border-radius: var(--radius-tag);
  background: var(--ivory);
  box-shadow: 0 var(--gap-hair) 0 var(--ink);
  color: var(--ink);
}

.holder {
  --size: 1.1em;
  font-size: var(--size);
}

.who {
  flex: 1;
}

.tick {
  position: absolute;
  top: -10px;
  left: -14px;
  font-size: var(--tv-1);
}

.stub {
  display: grid;
  flex: none;
  place-items: center;
  align-self: stretch;
  min-width: 1.8em;
  padding: 0 var(--gap-small);
  border-left: var(--gap-hair) solid var(--ink);
  background: var(--brass);
}

.here {
  background: var(--wall);
  color: var(--ivory);
}

.here .stub {
  background: var(--quiet-ink);
}
</style>
