<script setup lang="ts">
import type { RoomMessage } from '#shared/protocol/room'
import Ribbon from '#ui/props/Ribbon.vue'
import Letterhead from './Letterhead.vue'

/** A page to pin up, under the venue's name. Each `li` in it is a ruled line with a figure at its end. */
defineProps<{ room: RoomMessage; title: string }>()
</script>

<template>
  <section class="notice">
    <Letterhead :room />
    <Ribbon class="banner"
      ><h2>
        <bdi>{{ title }}</bdi>
      </h2></Ribbon
    >
    <slot />
  </section>
</template>

<style scoped>
.notice {
  gap: 0.4em;
  padding: 0.7em 1.5em;
}

.banner {
  --gap-small: 0.15em;
  --gap-large: 0.5em;
  display: block;
  margin: 0 1em 0.3em;
  font-size: 1.5em;
}

.notice :slotted(h3) {
  color: var(--red-ink);
}

.notice :slotted(li) {
  display: flex;
  gap: 1em;
  justify-content: space-between;
  border-bottom: 1px solid var(--paper-edge);
  text-align: left;
}
</style>
