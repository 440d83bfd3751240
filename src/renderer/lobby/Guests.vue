<script setup lang="ts">
import { computed, watch } from 'vue'
import { LIMITS } from '#shared/limits'
import type { RoomMessage } from '#shared/protocol/room'
import Icon from '#ui/Icon.vue'
import { useSound } from '#ui/sound/sound'
import { useNight } from '../stores/night'
import { useSheets } from '../stores/sheets'
import Guest from './Guest.vue'

const { room } = defineProps<{ room: RoomMessage }>()

const night = useNight()
const sheets = useSheets()
const sound = useSound()

const players = computed(() => {
  const tapped = (room.seating ?? []).map(night.player)
  const rest = room.players.filter(({ id }) => !room.seating?.includes(id))
  return [...tapped, ...rest].slice(0, LIMITS.table)
})
const mayAdd = computed(() => night.hosting && !room.seating && room.players.length < LIMITS.table)
const density = computed(() => {
  const places = players.value.length + Number(mayAdd.value)
  if (places <= 6) return 'few'
  return places <= 12 ? 'some' : 'many'
})

watch(
  () => room.players.length + (room.seating?.length ?? 0),
  (now, before) => now > before && sound.play('join'),
)
</script>

<template>
  <div class="guests felt rim" :class="density">
    <p v-if="players.length === 0" class="empty display">{{ $t('lobby.empty') }}</p>
    <ul :aria-label="$t('host.tab.players')">
      <li v-for="(player, nth) in players" :key="player.id" class="pop">
        <Guest
          :player
          :place="room.seating?.includes(player.id) ? nth + 1 : undefined"
          :inline="density === 'many'"
        />
      </li>
      <li v-if="mayAdd">
        <button
          class="add flex-row"
          :aria-label="$t('sheet.add-bot')"
          @click="sheets.open({ name: 'add-bot' })"
        >
          <Icon name="plus" />{{ $t('host.bot') }}
        </button>
      </li>
    </ul>
  </div>
</template>

<style scoped>
.guests {
  display: grid;
  grid-template-columns: 100%;
  gap: 30px;
  align-content: center;
  margin: 24px;
  padding: 0 20px;
  border-radius: 70px;
}

ul {
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
}

li {
  display: grid;
  grid-template-columns: 100%;
  place-items: center;
  width: calc(100% / var(--columns) - 0.1px);
  height: var(--row);
  padding: 0 6px;
}

.few {
  --columns: 3;
  --row: 226px;
  --cup: 144px;
  --name: 38px;
}

.some {
  --columns: 4;
  --row: 158px;
  --cup: 96px;
  --name: 32px;
}

.many {
  --columns: 3;
  --row: 65px;
  --cup: 56px;
  --name: 32px;
}

.many ul {
  justify-content: flex-start;
}

.empty {
  font-size: 56px;
  text-align: center;
}

.add {
  gap: 10px;
  justify-content: center;
  width: 100%;
  max-width: 310px;
  height: 76%;
  padding: 0 10px;
  border: 3px dashed rgba(251, 244, 226, 0.65);
  border-radius: 26px;
  line-height: 1.1;
}

.some .add {
  flex-direction: column;
  gap: 2px;
}
</style>
