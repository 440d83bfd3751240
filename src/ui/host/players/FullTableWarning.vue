<script setup lang="ts">
import { ref } from 'vue'
import { useI18n } from 'vue-i18n'
import { LIMITS } from '#shared/limits'
import Button from '../../kit/Button.vue'
import Prompt from '../../kit/Prompt.vue'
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
    <Button small @click="run({ type: 'lock', on: true })">
      {{ t('host.lock.name') }}
    </Button>
    <Button small @click="dismissed = true">{{ t('host.notice.dismiss') }}</Button>
  </Prompt>
</template>
