<script setup lang="ts">
import HostFrame from '#ui/host/HostFrame.vue'
import { routeOf } from '../route'
import Desk from './desk/Desk.vue'
import League from './league/League.vue'
import { useVenueWords } from './words'

/** The console's controls on the laptop. It is read from close by, so its long lists scroll. */
defineProps<{ leagueOnly: boolean }>()
defineEmits<{ done: [] }>()

const ready = useVenueWords()
const route = routeOf(location)
</script>

<template>
  <div class="drawer">
    <HostFrame v-if="ready && route.page === 'host'" @done="$emit('done')">
      <League v-if="leagueOnly" />
      <Desk v-else :secret="route.key" laptop />
    </HostFrame>
  </div>
</template>

<style scoped>
.drawer {
  width: 1640px;
  height: 810px;
  padding: 8px;
  overflow-y: auto;
  user-select: text;
}
</style>
