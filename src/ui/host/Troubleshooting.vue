<script setup lang="ts">
import HostFrame from './HostFrame.vue'
import CureList from './join/CureList.vue'
</script>

<template>
  <HostFrame><CureList /></HostFrame>
</template>
