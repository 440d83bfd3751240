<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import { LANGUAGES } from '#shared/languages'
import { LANGUAGE_NAMES } from '../../i18n/languages'
import OnOff from '../controls/OnOff.vue'
import Setting from '../controls/Setting.vue'
import { useHost } from '../host'
import TempoSettings from './TempoSettings.vue'

const { t } = useI18n()
const { room, run } = useHost()
</script>

<template>
  <div class="stack fill">
    <TempoSettings />
    <OnOff
      :name="t('host.hints.name')"
      :line="room.hints ? t('host.hints.on') : t('host.hints.off')"
      :on="room.hints"
      @set="run({ type: 'configure', hints: $event })"
    />
    <OnOff
      :name="t('host.rude.name')"
      :line="room.rude ? t('host.rude.on') : t('host.rude.off')"
      :on="room.rude"
      @set="run({ type: 'configure', rude: $event })"
    />
    <Setting
      :name="t('host.language.name')"
      :line="t('host.language.line')"
      :choices="[null, ...LANGUAGES]"
      :chosen="room.language"
      :label="(language) => (language ? LANGUAGE_NAMES[language] : t('host.automatic'))"
      @choose="run({ type: 'configure', language: $event })"
    />
  </div>
</template>
