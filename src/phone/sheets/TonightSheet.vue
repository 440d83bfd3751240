<script setup lang="ts">
import { lateComponent } from '#ui/download'

const Tonight = lateComponent(() => import('#ui/host/Tonight.vue'))
</script>

<template>
  <Tonight />
</template>
