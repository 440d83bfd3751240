<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import Cup from '#ui/Cup.vue'
import { useNames } from '../parts/names'
import NextGame from '../parts/NextGame.vue'
import Places from '../parts/Places.vue'
import Scores from '../parts/Scores.vue'
import ShakeButton from '../parts/ShakeButton.vue'
import { useHolder } from '../stores/holder'
import { useTableTalk } from '../table/talk'

const { t } = useI18n()
const holder = useHolder()
const talk = useTableTalk()
const { lookOf } = useNames()
</script>

<template>
  <div v-if="holder.game" class="screen">
    <h1 class="top display title brass pop">{{ talk.result(holder.game) }}</h1>
    <div class="middle felt" tabindex="0" role="group" :aria-label="t('result.places')">
      <Cup v-if="holder.game.winner" class="winner hero" :look="lookOf(holder.game.winner)" />
      <Places :game="holder.game" />
    </div>
    <div class="controls">
      <Scores />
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
