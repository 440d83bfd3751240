<script setup lang="ts">
import { useElementSize } from '@vueuse/core'
import { computed, useTemplateRef, watch } from 'vue'
import type { PlayerView } from '#shared/protocol/room'
import Cup from '#ui/cast/Cup.vue'
import NameTag from '#ui/props/NameTag.vue'
import Ribbon from '#ui/props/Ribbon.vue'
import ShortName from '#ui/ShortName.vue'
import { useSound } from '#ui/sound/sound'

const COLUMNS = 5
// In pixels: the least that a shelf takes, how much of that is its name tags, and the largest cup.
const SHELF = 150
const TAG = 48
const CUP = 150

/** The head count, and as many of the latest arrivals as the shelves have room for. */
const { players } = defineProps<{ players: readonly PlayerView[] }>()

const sound = useSound()
const { height } = useElementSize(useTemplateRef('list'))

const shelves = computed(() =>
  Math.max(1, Math.min(Math.ceil(players.length / COLUMNS), Math.floor(height.value / SHELF))),
)
const latest = computed(() => players.slice(-COLUMNS * shelves.value).reverse())
const cupSize = computed(() => Math.min(CUP, (height.value / shelves.value - TAG) / 1.4))

watch(
  () => players.length,
  (now, before) => now > before && sound.play('join'),
)
</script>

<template>
  <div class="arrivals">
    <Ribbon class="count" tone="ivory" aria-live="polite">
      {{ $t('venue.signUp.count', players.length) }}
    </Ribbon>
    <ul ref="list" :style="{ '--size': `${cupSize}px` }">
      <li v-for="(player, nth) in latest" :key="player.id">
        <Cup class="arrival pop" :player :mood="nth === 0 ? 'laugh' : 'idle'" :still="nth > 0" />
        <NameTag class="label"><ShortName data-name :name="player.name" /></NameTag>
      </li>
    </ul>
  </div>
</template>

<style scoped>
.arrivals {
  display: grid;
  grid-template: auto minmax(0, 1fr) / 100%;
  gap: var(--gap);
  min-height: 0;
}

.count {
  justify-self: center;
  font-size: var(--tv-3);
}

ul {
  --size: 0;
  display: flex;
  flex-wrap: wrap;
  place-content: center;
}

/* Each brings its own length of the shelf. */
li {
  display: flex;
  flex-direction: column;
  align-items: center;
  width: 20%;
  padding: 0 var(--space-1);
  background: linear-gradient(var(--ink) 4px, var(--plank) 4px 22px, var(--ink) 22px) 0
    calc(100% - 24px) / 100% 28px no-repeat;
}

.arrival {
  margin-bottom: calc(var(--size) * -0.08);
  font-size: var(--size);
}

.label {
  font-size: var(--tv-2);
  line-height: 1.15;
}
</style>
