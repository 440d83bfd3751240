<script setup lang="ts">
import { computed } from 'vue'
import EmblemMark from '#ui/EmblemMark.vue'
import ShortName from '#ui/ShortName.vue'
import { tint } from '#ui/tint'
import { useNight } from '../stores/night'

/** A name in the bracket, shortened to fit its slot. */
const { player } = defineProps<{ player: string }>()

const night = useNight()
const who = computed(() => night.player(player))
</script>

<template>
  <span class="advancing">
    <EmblemMark class="mark" :emblem="who.look.emblem" :style="tint(who.look.colour)" />
    <ShortName data-name :name="who.name" />
  </span>
</template>

<style scoped>
.advancing {
  display: flex;
  gap: 0.2em;
  align-items: center;
  min-width: 0;
  font-weight: 900;
}

.mark {
  flex: none;
  width: 0.8em;
  color: var(--player);
}
</style>
