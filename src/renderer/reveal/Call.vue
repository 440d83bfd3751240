<script setup lang="ts">
import PlayerName from '../parts/PlayerName.vue'
import Sentence from '../parts/Sentence.vue'

/** The challenger's words, landing on the bid or claim in the slot. */
defineProps<{ caller: string; speaker: string; words: string }>()
</script>

<template>
  <div class="call">
    <PlayerName :player="caller" />
    <h2 class="words display">{{ words }}</h2>
    <Sentence message="reveal.said" :player="speaker">
      <span class="said"><slot /></span>
    </Sentence>
  </div>
</template>

<style scoped>
.call {
  display: grid;
  gap: 30px;
  justify-items: center;
  font-size: 42px;
}

.words {
  padding: 14px 48px 22px;
  border: 6px solid var(--ivory);
  border-radius: 36px;
  background: var(--red);
  color: #fff;
  font-size: 104px;
  white-space: nowrap;
  transform: rotate(-2.5deg);
  animation: land 0.4s;
}

.said {
  font-size: 64px;
}

@keyframes land {
  from {
    transform: rotate(-10deg) scale(1.7);
    opacity: 0;
  }
  55% {
    transform: rotate(-2deg) scale(0.94);
    opacity: 1;
  }
}
</style>
