<script setup lang="ts">
import Bunting from './Bunting.vue'
</script>

<template>
  <Bunting :x="640" :y="-16" :width="650" :sag="14" />
  <Bunting :x="1290" :y="-16" :width="650" :sag="14" />
  <svg class="counter" viewBox="0 0 1920 470" stroke="#21101a" stroke-width="5">
    <path d="M-10 90H1930V480H-10Z" fill="#3a1d14" />
    <path d="M0 290H1920" stroke="#2f1710" stroke-width="400" stroke-dasharray="4 96" />
    <path d="M-10 4H1930V62H-10Z" fill="#a9683a" />
    <path d="M640 20H980M1100 46H1500M1560 18H1900M0 40H90" stroke="#c4854d" stroke-width="4" />
    <path d="M-10 62H1930V98H-10Z" fill="#74401f" />
    <path d="M-10 106H1930V120H-10Z" fill="#c9962f" />
  </svg>
</template>

<style scoped>
.counter {
  position: absolute;
  bottom: 0;
  left: 0;
  width: 100%;
}
</style>
