<script setup lang="ts">
import type { Look } from '#shared/looks'
import Cup from '#ui/Cup.vue'
import { tint } from '#ui/tint'

/** A sample player. The default slot holds their dice, and `says` their speech bubble. */
defineProps<{
  name: string
  look: Omit<Look, 'call'>
  rattling?: boolean
  onTurn?: boolean
  shouts?: boolean
}>()
</script>

<template>
  <div class="actor" :style="tint(look.colour)">
    <div class="speech">
      <p v-if="$slots.says" class="display pop" :class="{ shouts }"><slot name="says" /></p>
    </div>
    <Cup class="actor-cup" :look :state="rattling ? 'rattling' : 'slam'" />
    <span class="chip" :class="{ 'on-turn': onTurn }">{{ name }}</span>
    <div class="hand"><slot /></div>
  </div>
</template>

<style scoped>
.actor {
  display: grid;
  gap: 6px;
  justify-items: center;
  width: 440px;
  font-size: 34px;
}

.speech {
  height: 96px;
}

.speech p {
  padding: 10px 26px;
  border: 3px solid var(--player);
  border-radius: 26px;
  background: var(--ink);
  font-size: 52px;
  white-space: nowrap;
}

.speech .shouts {
  border-color: var(--ivory);
  background: var(--red);
}

.actor-cup {
  font-size: 130px;
}

.hand {
  display: flex;
  gap: 10px;
  margin-top: 6px;
  font-size: 76px;
}
</style>
