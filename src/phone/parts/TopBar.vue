<script setup lang="ts">
import { hasVenueEvent } from '#shared/formats'
import { useHub } from '#ui/connection/hub'
import Button from '#ui/kit/Button.vue'
import { usePhoneHolder } from '../stores/phone-holder'
import { useSheets } from '../stores/sheets'
import MenuButton from './MenuButton.vue'
import PlayerTag from './PlayerTag.vue'

const { room } = useHub()
const holder = usePhoneHolder()
const sheets = useSheets()
</script>

<template>
  <header>
    <Button v-if="holder.shared && holder.player" small class="back" @click="holder.take(null)">
      {{ $t('hand-over.put-down') }}
    </Button>
    <PlayerTag
      v-else-if="holder.player && (holder.game || hasVenueEvent(room))"
      class="where"
      :player="holder.player.id"
    />
    <span v-else-if="room?.yours.length" class="where one-line quiet">
      {{ room.venueName || $t('lobby.room', { code: room.code }) }}
    </span>
    <span class="gap" />
    <Button
      v-if="room?.desk"
      kind="plain"
      small
      class="host"
      @click="sheets.open({ name: 'host' })"
    >
      {{ $t('sheet.host') }}
    </Button>
    <MenuButton />
  </header>
</template>

<style scoped>
header {
  display: flex;
  align-items: center;
  margin-bottom: var(--space-1);
}

.gap {
  flex: 1;
}

.host {
  flex: none;
  max-width: calc(100% - 44px);
  text-decoration: underline;
  text-underline-offset: 0.25em;
}

@media (max-width: 300px) {
  header > .where {
    display: none;
  }

  .host {
    flex: 0 1 auto;
  }
}
</style>
