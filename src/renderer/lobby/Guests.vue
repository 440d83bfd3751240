<script setup lang="ts">
import { refAutoReset } from '@vueuse/core'
import { computed, watch, watchEffect, type CSSProperties } from 'vue'
import { LIMITS } from '#shared/limits'
import type { RoomMessage } from '#shared/protocol/room'
import Cup from '#ui/cast/Cup.vue'
import type { Gaze } from '#ui/cast/face'
import Speech from '#ui/props/Speech.vue'
import { useSound } from '#ui/sound/sound'
import { BARKEEPER } from '../parts/barkeeper'
import Shelf from '../scenery/Shelf.vue'
import { useNight } from '../stores/night'
import { BAR, planBar, type Place } from './bar-plan'
import Guest from './Guest.vue'
import MemoryBoard from './MemoryBoard.vue'
import RobotPlace from './RobotPlace.vue'

const GREETING_MS = 2600

const { room } = defineProps<{ room: RoomMessage }>()

const night = useNight()
const sound = useSound()

const players = computed(() => {
  const tapped = (room.seating ?? []).map(night.player)
  const rest = room.players.filter(({ id }) => !room.seating?.includes(id))
  return [...tapped, ...rest].slice(0, LIMITS.table)
})
/** In the roster's order: an element that is moved in the page would drop in again, and not slide. */
const guests = computed(() =>
  room.players
    .map((player) => ({ player, nth: players.value.findIndex(({ id }) => id === player.id) }))
    .filter(({ nth }) => nth >= 0),
)
const mayAdd = computed(() => night.hosting && !room.seating && room.players.length < LIMITS.table)
/** The barkeeper has the first place until a guest comes. */
const taken = computed(() => Math.max(1, players.value.length))
const plan = computed(() => planBar(taken.value + Number(mayAdd.value)))
const placeOf = (nth: number): Place => plan.value.places[nth] ?? { x: 0, y: 0 }

// With shelves on the wall there is no room for the board, so the lobby tells its story elsewhere.
const walled = defineModel<boolean>('walled')
watchEffect(() => (walled.value = plan.value.shelves.length > 0))

const newcomer = refAutoReset<string | null>(null, GREETING_MS)
const greeted = computed(() => players.value.findIndex(({ id }) => id === newcomer.value))

watch(
  () => room.players,
  (now, before) => {
    const arrived = now.filter(({ id }) => !before.some((each) => each.id === id)).pop()
    if (arrived) newcomer.value = arrived.id
  },
)
watch(
  () => room.players.length + (room.seating?.length ?? 0),
  (now, before) => now > before && sound.play('join'),
)

function standing(nth: number): CSSProperties {
  const { x, y } = placeOf(nth)
  return { transform: `translate(${x}px, ${y}px)` }
}

function gazeOf(nth: number): Gaze | undefined {
  if (greeted.value < 0) return undefined
  const [from, to] = [placeOf(nth), placeOf(greeted.value)]
  return [to.x - from.x, to.y - from.y]
}

/** A bubble that is moved back by the share that it is moved along stays in the bar, over its speaker. */
function over(nth: number): CSSProperties {
  const share = `${(100 * placeOf(nth).x) / BAR.width}%`
  return { left: share, transform: `translateX(-${share})`, '--tail-at': share }
}
</script>

<template>
  <div
    class="guests"
    :class="{ crowd: plan.shelves.length > 1 }"
    :style="{ '--size': `${plan.size}px`, '--pitch': `${plan.pitch}px` }"
  >
    <Shelf v-if="plan.shelves.length === 0" :x="0" :y="226" :width="1240" :first="1" />
    <i v-for="y in plan.shelves" :key="y" class="plank rise" :style="{ top: `${y}px` }" />
    <MemoryBoard v-if="plan.shelves.length === 0 && players.length > 0 && greeted < 0" />
    <template v-if="players.length === 0">
      <div class="place" :style="standing(0)">
        <div class="stand"><Cup class="barkeeper" :player="BARKEEPER" mood="laugh" /></div>
      </div>
      <Speech class="bubble display" tail="down" :style="over(0)">{{ $t('lobby.empty') }}</Speech>
    </template>
    <ul :aria-label="$t('host.tab.players')">
      <li v-for="{ player, nth } in guests" :key="player.id" class="place" :style="standing(nth)">
        <Guest
          class="stand arriving"
          :player
          :size="plan.size"
          :turn="room.seating?.includes(player.id) ? nth + 1 : undefined"
          :greeted="nth === greeted"
          :gaze="gazeOf(nth)"
        />
      </li>
    </ul>
    <div v-if="mayAdd" class="place" :style="standing(taken)">
      <RobotPlace class="stand" :size="plan.size" />
    </div>
    <Transition name="fade">
      <Speech
        v-if="greeted >= 0 && plan.shelves.length === 0"
        class="bubble display"
        tail="down"
        :style="over(greeted)"
      >
        {{ $t('lobby.arrived', { name: players[greeted]?.name }) }}
      </Speech>
    </Transition>
  </div>
</template>

<style scoped>
.guests {
  --size: 0;
  --pitch: 0;
  position: relative;
  font-size: var(--tv-2);
}

/* Every pixel of a narrow tag goes to the name. */
.crowd {
  --name: 32px;
  --gap-hair: 0;
  --gap-small: var(--space-1);
  font-size: var(--name);
}

.plank {
  position: absolute;
  left: -16px;
  width: 1260px;
  height: 62px;
  border: var(--stroke) solid var(--ink);
  border-radius: var(--radius-tag);
  background: linear-gradient(var(--plank) 22px, var(--ink) 0 26px, var(--wood) 0);
  margin-top: calc(var(--space-5) * -1);
}

/* A point at the cup's foot, which slides when the places are dealt again. */
.place {
  position: absolute;
  top: 0;
  left: 0;
  transition: transform 0.5s ease-in-out;
}

.stand {
  position: absolute;
  top: calc(var(--size) * -1.42);
  left: calc(var(--pitch) / -2 + 2px);
  display: flex;
  flex-direction: column;
  align-items: center;
  width: calc(var(--pitch) - 4px);
  border-radius: var(--radius-card);
  outline-offset: 0;
  transform-origin: 50% 90%;
}

.barkeeper {
  font-size: var(--size);
}

.bubble.speech {
  position: absolute;
  top: 84px;
  font-size: var(--tv-3);
  white-space: nowrap;
}

.arriving {
  animation: drop-in 0.6s ease-in;
}

@keyframes drop-in {
  from {
    transform: translateY(-420px) scale(0.9, 1.15);
    opacity: 0;
  }
  60% {
    transform: scale(0.95, 1.08);
    opacity: 1;
  }
  78% {
    transform: scale(1.12, 0.86);
  }
}
</style>
