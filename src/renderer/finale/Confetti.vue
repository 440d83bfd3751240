<script setup lang="ts">
import { COLOURS } from '#shared/looks'

const pieces = Array.from({ length: 44 }, (_, nth) => ({
  left: `${Math.random() * 100}%`,
  background: nth % 2 ? 'var(--player)' : `var(--${COLOURS[(nth / 2) % COLOURS.length]})`,
  animationDelay: `${Math.random() * 1.2}s`,
  animationDuration: `${1.8 + Math.random()}s`,
  '--drift': `${(Math.random() - 0.5) * 400}px`,
  '--spin': `${(Math.random() - 0.5) * 5}turn`,
}))
</script>

<template>
  <div class="confetti" data-layout="ignore">
    <i v-for="(piece, nth) in pieces" :key="nth" :style="piece" />
  </div>
</template>

<style scoped>
.confetti {
  position: absolute;
  inset: 0;
  overflow: hidden;
}

i {
  position: absolute;
  top: -50px;
  width: 18px;
  height: 32px;
  border-radius: 4px;
  animation: fall ease-in;
}

@keyframes fall {
  to {
    transform: translate(var(--drift), 1180px) rotate(var(--spin));
  }
}
</style>
