<script setup lang="ts">
import HostFrame from './HostFrame.vue'
import TonightPage from './tonight/TonightPage.vue'
</script>

<template>
  <HostFrame><TonightPage /></HostFrame>
</template>
