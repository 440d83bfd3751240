<script setup lang="ts">
import { useEventListener } from '@vueuse/core'
import { routeOf } from './route'
import Stage from './stage/Stage.vue'
import Tv from './Tv.vue'

const route = routeOf(location)

// A new link pasted into this tab differs only in its key, which loads nothing by itself.
useEventListener('hashchange', () => location.reload())
</script>

<template>
  <Stage><Tv :route /></Stage>
</template>
