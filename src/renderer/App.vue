<script setup lang="ts">
import { useEventListener } from '@vueuse/core'
import { routeOf } from './route'
import Stage from './stage/Stage.vue'
import Tv from './Tv.vue'
import { ConsolePage, PrintPage } from './venue/lazy'

const route = routeOf(location)
const path = location.pathname

// A new link pasted into this tab differs only in its key, which loads nothing by itself.
useEventListener('hashchange', () => location.reload())
</script>

<template>
  <ConsolePage v-if="path === '/console'" />
  <PrintPage v-else-if="path === '/print'" />
  <Stage v-else><Tv :route /></Stage>
</template>
