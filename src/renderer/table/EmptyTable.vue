<script setup lang="ts">
import { computed } from 'vue'
import { LIMITS } from '#shared/limits'
import type { RoomMessage } from '#shared/protocol/room'
import Guest from '../lobby/Guest.vue'
import JoinScreen from '../lobby/JoinScreen.vue'

/** What one table's own screen shows between games: its number, and who is due there. */
const { room, table } = defineProps<{ room: RoomMessage; table: number }>()

const due = computed(() =>
  room.players.filter((each) => each.table === table).slice(0, LIMITS.table),
)
</script>

<template>
  <JoinScreen class="empty-table" :room>
    <div class="felt rim">
      <h2 class="display">{{ $t('play.table', table) }}</h2>
      <p>{{ due.length > 0 ? $t('table.due') : $t('table.free') }}</p>
      <ul>
        <li v-for="player in due" :key="player.id"><Guest :player inline /></li>
      </ul>
    </div>
  </JoinScreen>
</template>

<style scoped>
.felt {
  --cup: 56px;
  --name: 32px;
  display: grid;
  grid-template-columns: 100%;
  gap: 24px;
  align-content: center;
  margin: 24px;
  padding: 24px;
  font-size: 40px;
  text-align: center;
}

h2 {
  font-size: 160px;
}

ul {
  display: flex;
  flex-wrap: wrap;
  gap: 10px 0;
  justify-content: center;
}

li {
  max-width: 33.3%;
  padding: 0 8px;
}
</style>
