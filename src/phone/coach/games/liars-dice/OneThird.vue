<script setup lang="ts">
import { countMatches } from '#shared/games/liars-dice/bidding'
import Die from '#ui/Die.vue'
import { COACH_HAND, OPENING, OWN_HAND } from './script'

const hidden = COACH_HAND.length / 3
const own = countMatches(OWN_HAND, OPENING.face, true)
const TERMS = [
  { number: hidden, message: 'practice.dice.ofHidden' },
  { sign: '+', number: own, message: 'practice.dice.ofYours' },
  { sign: '=', number: hidden + own, message: 'practice.dice.orSo' },
]
</script>

<template>
  <p class="thirds heading" aria-hidden="true">
    <span v-for="third in hidden" :key="third"
      ><Die :face="OPENING.face" /><Die dimmed /><Die dimmed
    /></span>
  </p>
  <p class="sum">
    <template v-for="{ sign, number, message } in TERMS" :key="message">
      <b v-if="sign" class="display heading">{{ sign }}</b>
      <span class="term">
        <b class="display heading">{{ number }}</b>
        <span class="caption">{{ $t(message) }}</span>
      </span>
    </template>
  </p>
</template>

<style scoped>
.thirds,
.sum {
  display: flex;
  justify-content: space-evenly;
}

.term {
  display: grid;
  flex: 1;
  align-content: start;
  line-height: 1.1;
}

@media (max-height: 640px) {
  .thirds {
    display: none;
  }
}
</style>
