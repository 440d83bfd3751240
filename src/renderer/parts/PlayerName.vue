<script setup lang="ts">
import { computed } from 'vue'
import EmblemMark from '#ui/EmblemMark.vue'
import { tint } from '#ui/tint'
import { useNight } from '../stores/night'

const { player } = defineProps<{ player: string }>()

const night = useNight()
const who = computed(() => night.player(player))
</script>

<template>
  <span class="player-name">
    <EmblemMark class="mark" :emblem="who.look.emblem" :style="tint(who.look.colour)" />
    <bdi data-name>{{ who.name }}</bdi>
  </span>
</template>

<style scoped>
.player-name {
  font-weight: 900;
  white-space: nowrap;
}

.mark {
  width: 0.8em;
  margin-right: 0.2em;
  color: var(--player);
}
</style>
