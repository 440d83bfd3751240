<script setup lang="ts">
import type { RoomMessage } from '#shared/protocol/room'
import Announcement from '../notices/Announcement.vue'
import Wall from '../scenery/Wall.vue'
import Toolbar from './Toolbar.vue'

/** The wall behind a header and a picture, and the bar's counter below. An announcement replaces its `news`. */
defineProps<{ room: RoomMessage }>()
</script>

<template>
  <section class="screen frame">
    <Wall class="lit" />
    <slot />
    <div class="counter">
      <div class="news">
        <Announcement
          v-if="room.announcement"
          :key="room.announcementId"
          :text="room.announcement"
        />
        <slot v-else name="news" />
      </div>
      <Toolbar><slot name="tools" /></Toolbar>
    </div>
  </section>
</template>

<style scoped>
.frame {
  display: grid;
  grid-template: 150px minmax(0, 1fr) auto / 100%;
  gap: var(--gap-large);
  isolation: isolate;
}

.lit {
  --lamp: 36% 12%;
  z-index: -1;
}

.counter {
  display: flex;
  gap: var(--gap-large);
  align-items: center;
  justify-content: flex-end;
  margin: 0 calc(var(--space-8) * -1) calc(var(--space-7) * -1);
  padding: var(--space-3) var(--space-8) var(--space-7);
  border-top: var(--space-4) solid var(--plank);
  background: var(--night);
  box-shadow:
    0 0 0 var(--stroke) var(--ink),
    inset 0 var(--stroke) 0 var(--ink);
}

.news {
  flex: 1;
  min-width: 0;
  font-size: var(--tv-2);
}
</style>
