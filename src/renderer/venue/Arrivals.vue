<script setup lang="ts">
import { useElementSize } from '@vueuse/core'
import { computed, useTemplateRef, watch } from 'vue'
import type { PlayerView } from '#shared/protocol/room'
import Cup from '#ui/Cup.vue'
import ShortName from '#ui/ShortName.vue'
import { useSound } from '#ui/sound/sound'
import { tint } from '#ui/tint'

const COLUMNS = 3
const ROW_PX = 76

/** The head count, and as many of the latest arrivals as there is room for. */
const { players } = defineProps<{ players: readonly PlayerView[] }>()

const sound = useSound()
const { height } = useElementSize(useTemplateRef('list'))

const latest = computed(() =>
  players.slice(-COLUMNS * Math.max(1, Math.floor(height.value / ROW_PX))).reverse(),
)

watch(
  () => players.length,
  (now, before) => now > before && sound.play('join'),
)
</script>

<template>
  <div class="felt rim">
    <p class="count display" aria-live="polite">
      {{ $t('venue.signUp.count', players.length) }}
    </p>
    <ul ref="list" :style="{ gridAutoRows: `${ROW_PX}px` }">
      <li
        v-for="player in latest"
        :key="player.id"
        class="pop flex-row"
        :style="tint(player.look.colour)"
      >
        <Cup class="arrival" :look="player.look" />
        <ShortName class="chip" data-name :name="player.name" />
      </li>
    </ul>
  </div>
</template>

<style scoped>
.felt {
  display: grid;
  grid-template: auto minmax(0, 1fr) / 100%;
  gap: 10px;
  min-height: 0;
  padding: 20px 30px;
  border-radius: 70px;
}

.count {
  font-size: 84px;
  text-align: center;
}

ul {
  display: grid;
  grid-template-columns: repeat(3, minmax(0, 1fr));
  gap: 0 14px;
  align-content: center;
  font-size: 32px;
}

li {
  gap: 6px;
}

.arrival {
  font-size: 62px;
}
</style>
