<script setup lang="ts">
import PlayerName from '../parts/PlayerName.vue'
import PlayerSentence from '../parts/PlayerSentence.vue'

/** The challenger's words, landing on the bid or claim in the slot. */
defineProps<{ caller: string; speaker: string; words: string }>()
</script>

<template>
  <div class="call">
    <PlayerName :player="caller" />
    <div class="landing">
      <h2 class="words display">{{ words }}</h2>
    </div>
    <PlayerSentence message="reveal.said" :player="speaker">
      <span class="said"><slot /></span>
    </PlayerSentence>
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
}

/* It only slides: without a GPU, scaling or turning something this large drops frames. */
.landing {
  animation: land 0.45s;
}

.said {
  font-size: 64px;
}

@keyframes land {
  from {
    transform: translateY(-220px);
    opacity: 0;
    animation-timing-function: ease-in;
  }
  40% {
    transform: translateY(16px);
    opacity: 1;
  }
  70% {
    transform: translateY(-10px);
  }
}
</style>
