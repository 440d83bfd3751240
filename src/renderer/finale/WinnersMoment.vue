<script setup lang="ts">
import Headline from './Headline.vue'
import Podium from './Podium.vue'
import Theatre from './Theatre.vue'

defineProps<{ winner: string; headline?: string }>()
</script>

<template>
  <Theatre class="moment" festive>
    <Headline :text="headline ?? ''" />
    <Podium :places="[{ player: winner, place: 1 }]" />
    <slot />
  </Theatre>
</template>
