<script setup lang="ts">
import Cup from '#ui/Cup.vue'
import { useNames } from '../parts/names'
import NextGame from '../parts/NextGame.vue'
import Placings from '../parts/Placings.vue'
import OwnScores from '../parts/OwnScores.vue'
import ShakeButton from '../parts/ShakeButton.vue'
import { usePhoneHolder } from '../stores/phone-holder'
import { useSentences } from '../table/sentences'

const holder = usePhoneHolder()
const sentences = useSentences()
const { lookOf } = useNames()
</script>

<template>
  <div v-if="holder.game" class="screen">
    <h1 class="top display title brass pop">{{ sentences.result(holder.game) }}</h1>
    <div class="middle felt" tabindex="0" role="group" :aria-label="$t('result.places')">
      <Cup v-if="holder.game.winner" class="winner hero" :look="lookOf(holder.game.winner)" />
      <Placings :game="holder.game" />
    </div>
    <div class="controls">
      <OwnScores />
      <ShakeButton quiet />
      <NextGame />
    </div>
  </div>
</template>

<style scoped>
.winner {
  margin-top: 0.15em;
  filter: drop-shadow(0 0 0.12em var(--brass));
  animation: cheer 0.5s ease-in-out 6 alternate;
}

@keyframes cheer {
  to {
    transform: translateY(-6%) rotate(6deg);
  }
}
</style>
