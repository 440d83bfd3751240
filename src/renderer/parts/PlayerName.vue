<script setup lang="ts">
import { computed } from 'vue'
import EmblemMark from '#ui/EmblemMark.vue'
import ShortName from '#ui/ShortName.vue'
import { useNight } from '../stores/night'

/** A `short` name gives way to fit its line. */
const { player } = defineProps<{ player: string; short?: boolean }>()

const night = useNight()
const who = computed(() => night.player(player))
</script>

<template>
  <span class="player-name" :class="{ short }">
    <EmblemMark class="mark" :emblem="who.look.emblem" :colour="who.look.colour" />
    <ShortName v-if="short" data-name :name="who.name" />
    <bdi v-else data-name>{{ who.name }}</bdi>
  </span>
</template>

<style scoped>
.player-name {
  font-weight: 900;
  white-space: nowrap;
}

.short {
  display: flex;
  align-items: center;
  min-width: 0;
}

.mark {
  width: 0.8em;
  margin-right: 0.2em;
}
</style>
