<script setup lang="ts">
import { computed } from 'vue'
import Button from '../../kit/Button.vue'
import { useHost } from '../host'

defineEmits<{ summary: [] }>()

const { hub, room, run } = useHost()

const finished = computed(() => [...hub.games.value.values()].some(({ phase }) => phase === 'over'))
</script>

<template>
  <div v-if="finished || room.summary.games > 0" class="row">
    <Button small @click="$emit('summary')">{{ $t('host.tonight.name') }}</Button>
    <Button v-if="finished" small @click="run({ type: 'lobby' })">
      {{ $t('host.lobby') }}
    </Button>
  </div>
</template>
