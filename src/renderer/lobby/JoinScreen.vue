<script setup lang="ts">
import { useTimeout } from '@vueuse/core'
import { ref } from 'vue'
import type { RoomMessage } from '#shared/protocol/room'
import JoinCard from './JoinCard.vue'
import NoPhonesHelp from './NoPhonesHelp.vue'

/** The join card beside the slot. Where it `helps`, 45 s with no phone bring up the likely causes. */
defineProps<{ room: RoomMessage; helps?: boolean }>()

const overdue = useTimeout(45_000)
const dismissed = ref(false)
</script>

<template>
  <section class="screen joining">
    <JoinCard :room />
    <NoPhonesHelp
      v-if="helps && overdue && room.join?.reached === false && !dismissed"
      @dismiss="dismissed = true"
    />
    <slot v-else />
  </section>
</template>

<style scoped>
.joining {
  display: grid;
  grid-template: 100% / 530px minmax(0, 1fr);
  gap: 64px;
}
</style>
