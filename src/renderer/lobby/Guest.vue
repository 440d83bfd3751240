<script setup lang="ts">
import { computed } from 'vue'
import type { PlayerView } from '#shared/protocol/room'
import Cup from '#ui/cast/Cup.vue'
import type { Gaze } from '#ui/cast/face'
import type { Mood } from '#ui/cast/moods'
import { useStatusWord } from '#ui/host/players/status'
import Icon from '#ui/Icon.vue'
import NameTag from '#ui/props/NameTag.vue'
import Spot from '#ui/props/Spot.vue'
import ShortName from '#ui/ShortName.vue'
import { useNight } from '../stores/night'
import { useSheets } from '../stores/sheets'

/** `turn` is their place in a seating by tapping. A `greeted` guest has just come in. */
const { player, greeted } = defineProps<{
  player: PlayerView
  size: number
  turn?: number
  greeted: boolean
  gaze?: Gaze
}>()

const night = useNight()
const sheets = useSheets()
const status = useStatusWord()

const reigning = computed(() => night.room?.memory?.champions.some((it) => it.player === player.id))
const mood = computed((): Mood => {
  if (!player.online && !player.bot) return 'asleep'
  if (greeted || night.isRattling(player.id)) return 'shake'
  return reigning.value ? 'champion' : 'idle'
})
</script>

<template>
  <component
    :is="night.hosting ? 'button' : 'div'"
    class="guest"
    @click="night.hosting && sheets.open({ name: 'player', player: player.id })"
  >
    <span class="figure" :style="{ fontSize: `${size}px` }">
      <Spot v-if="greeted" />
      <Cup :player :mood :gaze :still="mood === 'champion'" />
    </span>
    <NameTag
      class="tag"
      :tone="greeted || turn || reigning ? 'brass' : mood === 'asleep' ? 'quiet' : 'ink'"
    >
      <span class="label">
        <span v-if="turn">{{ turn }}</span>
        <Icon v-else-if="reigning" name="crown" :label="$t('lobby.reigning')" />
        <ShortName data-name :name="player.name" />
      </span>
    </NameTag>
    <span class="visually-hidden">{{ status(player) }}</span>
  </component>
</template>

<style scoped>
.figure {
  position: relative;
  display: flex;
}

.tag {
  position: relative;
}

.label {
  display: flex;
  gap: var(--space-2);
  align-items: center;
}
</style>
