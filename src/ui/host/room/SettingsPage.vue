<script setup lang="ts">
import { LANGUAGES } from '#shared/languages'
import { LANGUAGE_NAMES } from '../../i18n/languages'
import ChoiceGroup from '../../kit/ChoiceGroup.vue'
import Switch from '../../kit/Switch.vue'
import { useHost } from '../host'
import PaceSettings from './PaceSettings.vue'

const { room, run } = useHost()
</script>

<template>
  <PaceSettings />
  <Switch
    :label="$t('host.hints.name')"
    :line="room.hints ? $t('host.hints.on') : $t('host.hints.off')"
    :model-value="room.hints"
    @update:model-value="run({ type: 'configure', hints: $event })"
  />
  <Switch
    :label="$t('host.reactions.name')"
    :line="room.reactions ? $t('host.reactions.on') : $t('host.reactions.off')"
    :model-value="room.reactions"
    @update:model-value="run({ type: 'configure', reactions: $event })"
  />
  <Switch
    :label="$t('host.rude.name')"
    :line="room.rude ? $t('host.rude.on') : $t('host.rude.off')"
    :model-value="room.rude"
    @update:model-value="run({ type: 'configure', rude: $event })"
  />
  <ChoiceGroup
    :name="$t('host.language.name')"
    :line="$t('host.language.line')"
    :choices="[null, ...LANGUAGES]"
    :chosen="room.language"
    :label="(language) => (language ? LANGUAGE_NAMES[language] : $t('host.automatic'))"
    @choose="run({ type: 'configure', language: $event })"
  />
</template>
