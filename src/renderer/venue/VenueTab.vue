<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import OnOff from '#ui/host/controls/OnOff.vue'
import Tile from '#ui/host/controls/Tile.vue'
import { useHost } from '#ui/host/host'
import { openDesk } from '../route'
import { useVenueWords } from '#ui/venue/words'

/** The page of the host's menu that leads to everything else here. */
const { t } = useI18n()
const ready = useVenueWords()
const { room, run } = useHost()
</script>

<template>
  <div v-if="ready" class="stack fill">
    <OnOff
      :name="t('venue.mode.name')"
      :line="
        room.venue && !room.desk.preferences.venue ? t('venue.mode.crowd') : t('venue.mode.line')
      "
      :on="room.desk.preferences.venue"
      @set="run({ type: 'configure', venue: $event })"
    />
    <div class="tiles">
      <Tile
        v-if="room.venue || room.announcement"
        icon="switches"
        :label="t('sheet.title.desk')"
        :line="t('venue.mode.desk')"
        @press="openDesk('tournament')"
      />
      <Tile
        icon="crown"
        :label="t('sheet.title.league')"
        :line="t('venue.mode.league')"
        @press="openDesk('league')"
      />
    </div>
  </div>
</template>
