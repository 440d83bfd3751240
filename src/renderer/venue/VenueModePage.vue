<script setup lang="ts">
import { useHost } from '#ui/host/host'
import { useLocaleFolder } from '#ui/i18n/translator'
import Switch from '#ui/kit/Switch.vue'
import Tile from '#ui/kit/Tile.vue'
import { VENUE_WORDS } from '#ui/venue/words'
import { openDesk } from '../route'
import { useSheets } from '../stores/sheets'

/** The page of the host's menu that leads to everything else here. */
const ready = useLocaleFolder(VENUE_WORDS)
const { room, run } = useHost()
const sheets = useSheets()
</script>

<template>
  <div v-if="ready" class="stack">
    <Switch
      :label="$t('venue.mode.name')"
      :line="
        room.venue && !room.desk.preferences.venue ? $t('venue.mode.crowd') : $t('venue.mode.line')
      "
      :model-value="room.desk.preferences.venue"
      @update:model-value="run({ type: 'configure', venue: $event })"
    />
    <div class="tiles">
      <Tile
        v-if="room.venue || room.announcement"
        icon="switches"
        :label="$t('venue.desk')"
        :line="$t('venue.mode.desk')"
        @press="openDesk('tournament')"
      />
      <Tile
        icon="crown"
        :label="$t('venue.league')"
        :line="$t('venue.mode.league')"
        @press="openDesk('league')"
      />
      <Tile
        icon="screen"
        :label="$t('sheet.another-tv')"
        :line="$t('anotherTv.line')"
        @press="sheets.open({ name: 'another-tv' })"
      />
    </div>
  </div>
</template>
