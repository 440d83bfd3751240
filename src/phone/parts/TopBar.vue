<script setup lang="ts">
import { computed } from 'vue'
import { hasVenueEvent } from '#shared/formats'
import { useHub } from '#ui/connection/hub'
import Cup from '#ui/Cup.vue'
import ShortName from '#ui/ShortName.vue'
import { phoneGame } from '../games/index'
import { usePhoneHolder } from '../stores/phone-holder'
import { useSheets } from '../stores/sheets'

const { room } = useHub()
const holder = usePhoneHolder()
const sheets = useSheets()

const live = computed(() => (holder.game?.phase === 'over' ? undefined : holder.game))
const remaining = computed(
  () => live.value && phoneGame(live.value.game).remaining(live.value.public),
)
</script>

<template>
  <header class="flex-row">
    <button v-if="holder.shared && holder.player" class="button back" @click="holder.take(null)">
      <Cup :look="holder.player.look" />
      <span class="one-line small">{{ $t('hand-over.put-down') }}</span>
    </button>
    <template v-else-if="holder.player && (holder.game || hasVenueEvent(room))">
      <Cup :look="holder.player.look" />
      <ShortName :name="holder.player.name" />
    </template>
    <span v-else-if="room?.yours.length" class="one-line quiet">
      {{ room.venueName || $t('lobby.room', { code: room.code }) }}
    </span>
    <span class="gap" />
    <button v-if="remaining" class="button plain small" @click="sheets.open({ name: 'table' })">
      {{ $t(remaining[0], remaining[1]) }}
    </button>
    <button
      v-else-if="room?.desk"
      class="button plain small"
      @click="sheets.open({ name: 'host' })"
    >
      {{ $t('sheet.host') }}
    </button>
    <button
      class="button plain menu"
      :aria-label="$t('sheet.menu')"
      @click="sheets.open({ name: 'menu' })"
    >
      <svg viewBox="0 0 24 24" aria-hidden="true"><path d="M3 6h18M3 12h18M3 18h18" /></svg>
    </button>
  </header>
</template>

<style scoped>
header {
  gap: 0.3em;
  margin-bottom: 2px;
}

.cup {
  font-size: 1.7em;
}

.gap {
  flex: 1;
}

.button {
  min-height: 44px;
  padding: 0 0.4em;
  white-space: nowrap;
}

.menu {
  flex: none;
}

.plain.small {
  flex-shrink: 0;
  max-width: calc(100% - 44px - 3.4em);
  white-space: normal;
  text-decoration: underline dotted;
  text-underline-offset: 0.25em;
}

svg {
  width: 1.5em;
  stroke: var(--ivory);
  stroke-linecap: round;
  stroke-width: 2.6;
}

@media (max-width: 300px) {
  header > .cup,
  header > .short-name,
  header > .one-line {
    display: none;
  }

  .plain.small {
    flex-shrink: 1;
    max-width: none;
  }

  .back {
    flex-wrap: wrap;
    gap: 0;
  }
}
</style>
