<script lang="ts">
import type { RoomMessage } from '#shared/protocol/room'
import { forksOf, nameParts } from './name-parts'

const forks = new WeakMap<RoomMessage, Set<string>>()

/** Worked out once a message, however many names are on the screen. */
function forksIn(room: RoomMessage | null): Set<string> {
  if (!room) return new Set()
  const named = [room.players, room.others, room.summary.standings, room.desk?.removed ?? []]
  const found = forks.get(room) ?? forksOf(named.flat().map(({ name }) => name))
  forks.set(room, found)
  return found
}
</script>

<script setup lang="ts">
import { useEventListener, useResizeObserver } from '@vueuse/core'
import { computed, ref, useTemplateRef, watch } from 'vue'
import { useHub } from './connection/hub'

/** A name on one line. Where it does not fit, it loses only what it shares with others tonight. */
const { name } = defineProps<{ name: string }>()

const { room } = useHub()
const line = useTemplateRef('line')
const cramped = ref(false)

/** Null if nobody's name begins like this one, so that it may simply be cut at the end. */
const parts = computed(() => {
  const all = nameParts(name, forksIn(room.value))
  return all.length > 2 && all.some(({ kept }) => !kept) ? all : null
})
const watched = computed(() => (parts.value ? line.value : null))

function measure(): void {
  const box = watched.value
  if (box && box.scrollWidth > box.clientWidth) cramped.value = true
}

watch(
  () => name,
  () => (cramped.value = false),
)
watch(() => name, measure, { flush: 'post' })
useResizeObserver(watched, measure)
useEventListener(() => watched.value && document.fonts, 'loadingdone', measure)
</script>

<template>
  <bdi v-if="cramped && parts" class="short-name parted" role="group" :aria-label="name">
    <span v-for="({ text, kept }, at) in parts" :key="at" :class="{ kept }">{{ text }}</span>
  </bdi>
  <bdi v-else ref="line" class="short-name">{{ name }}</bdi>
</template>

<style scoped>
.short-name,
span {
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: pre;
}

.short-name {
  display: inline-block;
  min-width: 0;
  max-width: 100%;
  vertical-align: bottom;
}

.parted {
  display: inline-flex;
}

span {
  min-width: 1.4em;
}

.kept {
  flex: none;
  min-width: 0;
}
</style>
