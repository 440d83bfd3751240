<script setup lang="ts">
import { useTimeout } from '@vueuse/core'
import { computed, ref } from 'vue'
import type { RoomMessage } from '#shared/protocol/room'
import Wordmark from '../parts/Wordmark.vue'
import Wall from '../scenery/Wall.vue'
import JoinCard from './JoinCard.vue'
import NoPhonesHelp from './NoPhonesHelp.vue'

/**
 * The join card beside the slot, on a wall that holds the `scenery`. Where it `helps`, 45 s with
 * no phone bring up the likely causes.
 */
const { room, helps } = defineProps<{ room: RoomMessage; helps?: boolean }>()

const overdue = useTimeout(45_000)
const dismissed = ref(false)
const stuck = computed(
  () => helps && overdue.value && room.join?.reached === false && !dismissed.value,
)
</script>

<template>
  <section class="screen joining">
    <Wall class="back-wall"><slot name="scenery" /></Wall>
    <div class="way-in">
      <Wordmark class="top-bar" />
      <JoinCard :room />
    </div>
    <NoPhonesHelp v-if="stuck" @dismiss="dismissed = true" />
    <slot v-else />
  </section>
</template>

<style scoped>
.joining {
  display: grid;
  grid-template: 100% / 548px minmax(0, 1fr);
  column-gap: calc(var(--space-6) + var(--space-3));
  isolation: isolate;
}

.back-wall {
  --lamp: 65% 30%;
  z-index: -1;
}

.way-in {
  display: grid;
  grid-template: 116px minmax(0, 1fr) / 100%;
  gap: var(--space-2);
}
</style>
