<script setup lang="ts">
import type { GameMessage } from '#shared/protocol/game'
import Company from './Company.vue'
import LastSaid from './LastSaid.vue'
import { TabletTable, useTablet } from './tablet'

/** What everyone can see. A phone shows the other cups only where it has room for `company`. */
defineProps<{ game: GameMessage; company?: boolean; tall?: boolean }>()

const tablet = useTablet()
</script>

<template>
  <TabletTable v-if="tablet" :game />
  <template v-else>
    <LastSaid class="top" :game :tall />
    <Company v-if="company" :game />
  </template>
</template>
