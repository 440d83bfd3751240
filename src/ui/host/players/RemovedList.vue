<script setup lang="ts">
import { computed, watch } from 'vue'
import { useI18n } from 'vue-i18n'
import { LIMITS } from '#shared/limits'
import Paged from '../controls/Paged.vue'
import { useHost } from '../host'
import { useAdmission } from './admission'
import SeatGrid from './SeatGrid.vue'

const emit = defineEmits<{ emptied: [] }>()

const { t } = useI18n()
const { room } = useHost()
const admit = useAdmission()

const latestFirst = computed(() => [...room.value.desk.removed].reverse())
watch(latestFirst, ({ length }) => length > 0 || emit('emptied'))
</script>

<template>
  <p>{{ t('host.undo.line') }}</p>
  <Paged v-slot="{ page }" :items="latestFirst" :size="LIMITS.table - 4">
    <SeatGrid
      :players="page"
      :detail="t('host.undo.verb')"
      compact
      @pick="admit({ type: 'reinstate', player: $event })"
    />
  </Paged>
</template>
