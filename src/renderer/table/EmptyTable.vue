<script setup lang="ts">
import { computed } from 'vue'
import { LIMITS } from '#shared/limits'
import type { RoomMessage } from '#shared/protocol/room'
import Cup from '#ui/cast/Cup.vue'
import NameTag from '#ui/props/NameTag.vue'
import ShortName from '#ui/ShortName.vue'
import JoinScreen from '../lobby/JoinScreen.vue'

const FEW = 8

/** What one table's own screen shows between games: its number, and who is due there. */
const { room, table } = defineProps<{ room: RoomMessage; table: number }>()

const due = computed(() =>
  room.players.filter((each) => each.table === table).slice(0, LIMITS.table),
)
</script>

<template>
  <JoinScreen class="empty-table" :room>
    <div class="top felt" :class="{ crowd: due.length > FEW }">
      <h2 class="display cut">{{ $t('play.table', table) }}</h2>
      <p>{{ due.length > 0 ? $t('table.due') : $t('table.free') }}</p>
      <ul>
        <li v-for="player in due" :key="player.id">
          <Cup class="figure" :player :mood="player.online ? 'idle' : 'asleep'" still />
          <NameTag><ShortName data-name :name="player.name" /></NameTag>
        </li>
      </ul>
    </div>
  </JoinScreen>
</template>

<style scoped>
.top {
  --size: 130px;
  position: relative;
  display: grid;
  grid-template-columns: 100%;
  gap: var(--space-2);
  align-content: center;
  align-self: end;
  height: 860px;
  padding: 0 var(--space-5);
  border: var(--space-5) solid var(--wood);
  border-radius: var(--space-8);
  box-shadow:
    0 0 0 var(--stroke) var(--ink),
    inset 0 0 0 var(--stroke) var(--ink);
  font-size: var(--tv-3);
  text-align: center;
}

h2 {
  font-size: var(--tv-6);
}

ul {
  display: flex;
  flex-wrap: wrap;
  gap: var(--space-2) 0;
  justify-content: center;
}

li {
  display: flex;
  flex-direction: column;
  align-items: center;
  width: 25%;
  padding: 0 var(--space-1);
  font-size: var(--tv-2);
}

.figure {
  font-size: var(--size);
}

.crowd {
  --size: 60px;
}

.crowd li {
  width: 20%;
}
</style>
