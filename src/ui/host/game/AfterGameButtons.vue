<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import { useHub } from '../../connection/hub'
import { useHost } from '../host'

defineEmits<{ summary: [] }>()

const { t } = useI18n()
const { games } = useHub()
const { room, run } = useHost()

const finished = computed(() => [...games.value.values()].some(({ phase }) => phase === 'over'))
</script>

<template>
  <div v-if="finished || room.summary.games > 0" class="row">
    <button class="button" @click="$emit('summary')">{{ t('host.tonight.name') }}</button>
    <button v-if="finished" class="button" @click="run({ type: 'lobby' })">
      {{ t('host.lobby') }}
    </button>
  </div>
</template>
