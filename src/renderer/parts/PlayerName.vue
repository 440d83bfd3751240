<script setup lang="ts">
import { computed } from 'vue'
import Hat from '#ui/cast/Hat.vue'
import ShortName from '#ui/ShortName.vue'
import { tint } from '#ui/tint'
import { useNight } from '../stores/night'

/** A `short` name gives way to fit its line. */
const { player } = defineProps<{ player: string; short?: boolean }>()

const night = useNight()
const who = computed(() => night.player(player))
</script>

<template>
  <span class="player-name" :class="{ short }">
    <span class="mark" :style="tint(who.look.colour)"
      ><Hat :emblem="who.look.emblem" :level="who.level"
    /></span>
    <ShortName v-if="short" data-name :name="who.name" />
    <bdi v-else data-name>{{ who.name }}</bdi>
  </span>
</template>

<style scoped>
.player-name {
  white-space: nowrap;
}

.short {
  display: flex;
  align-items: center;
  min-width: 0;
}

.mark {
  --player: var(--ivory);
  display: inline-flex;
  flex: none;
  border-radius: var(--radius-speech);
  background: var(--player);
  vertical-align: middle;
  margin-right: var(--space-2);
}
</style>
