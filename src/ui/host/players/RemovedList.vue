<script setup lang="ts">
import { computed, watch } from 'vue'
import { LIMITS } from '#shared/limits'
import Pager from '../../kit/Pager.vue'
import { useHost } from '../host'
import { useAddPlayer } from './add-remove'
import PlayerShelf from './PlayerShelf.vue'

const emit = defineEmits<{ emptied: [] }>()

const { room } = useHost()
const addPlayer = useAddPlayer()

const latestFirst = computed(() => [...room.value.desk.removed].reverse())
watch(latestFirst, ({ length }) => length > 0 || emit('emptied'))
</script>

<template>
  <p>{{ $t('host.undo.line') }}</p>
  <Pager v-slot="{ page }" :items="latestFirst" :size="LIMITS.table - 4">
    <PlayerShelf
      :players="page"
      :detail="$t('host.undo.verb')"
      compact
      @pick="addPlayer({ type: 'reinstate', player: $event })"
    />
  </Pager>
</template>
