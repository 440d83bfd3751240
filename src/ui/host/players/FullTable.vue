<script setup lang="ts">
import { ref } from 'vue'
import { useI18n } from 'vue-i18n'
import { LIMITS } from '#shared/limits'
import Prompt from '../controls/Prompt.vue'
import { useHost } from '../host'

/** Warns a phone that the next player to join would take its host rights away. */
const { t } = useI18n()
const { room, run } = useHost()

const dismissed = ref(false)
</script>

<template>
  <Prompt
    v-if="room.players.length >= LIMITS.table && !room.locked && !dismissed"
    :text="t('host.crowd.warning', { most: LIMITS.table })"
  >
    <button class="button" @click="run({ type: 'lock', on: true })">
      {{ t('host.lock.name') }}
    </button>
    <button class="button" @click="dismissed = true">{{ t('host.notice.dismiss') }}</button>
  </Prompt>
</template>
