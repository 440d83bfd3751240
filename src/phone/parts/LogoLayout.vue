<script setup lang="ts">
import type { Mood } from '#ui/cast/moods'
import { useHub } from '#ui/connection/hub'
import { HOUSE_LOOK } from './house-look'
import Portrait from './Portrait.vue'

/** A screen from before the seat, or after losing it. The house's own cup shows how things stand. */
defineProps<{ mood: Mood }>()

const { room } = useHub()
</script>

<template>
  <div class="welcome">
    <div class="sign">
      <Portrait :player="{ look: HOUSE_LOOK }" :mood />
      <h1 class="display brass cut">Rattlecup</h1>
      <p v-if="room?.venueName" class="caption">{{ room.venueName }}</p>
    </div>
    <div class="rest"><slot /></div>
  </div>
</template>

<style scoped>
/* Set high, to stay clear of the keyboard. */
.welcome {
  display: flex;
  flex: 1;
  flex-wrap: wrap;
  gap: var(--space-5);
  align-content: flex-start;
  align-items: center;
  justify-content: center;
  padding: 0 var(--gap-small) var(--gap);
  overflow: hidden auto;
  text-align: center;
}

.sign {
  flex: 0 1 11em;
  overflow-wrap: anywhere;
}

.sign > .portrait {
  height: 21vh;
}

h1 {
  font-size: min(var(--phone-4), var(--text-title));
}

.rest {
  flex: 1 1 15em;
  min-width: 0;
  max-width: 26em;
}
</style>
